/** The form that starts a game for people who share this device. */

import { DEFAULT_LEVEL, ruleField } from "../lobby/options.js";
import { deal, post } from "../net/api.js";
import { keepToken } from "../net/tokens.js";
import { loadScreen } from "../table/screen.js";
import { attempts } from "../ui/attempts.js";
import { el } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { keepCompany } from "./saved-tables.js";
import { seatingFields } from "./seat-fields.js";

/** @import { Arrangement } from "./saved-tables.js" */

/** @type {Arrangement[]} */
const ARRANGEMENTS = ["side_by_side", "face_to_face"];

/**
 * @param {import("../table/screen.js").GameInfo} game
 * @param {string[]} levels
 * @param {(code: string) => void} goToTable
 */
export function oneDeviceDialog(game, levels, goToTable) {
  const seating = seatingFields(game);
  const arrangement = choiceField({
    label: say("device.start.arrangement"),
    choices: ARRANGEMENTS,
    chosen: ARRANGEMENTS[matchMedia("(pointer: coarse)").matches ? 1 : 0],
    wordFor: (choice) => say(`device.start.${choice}`),
  });
  const level = choiceField({
    label: say("web.options.level"),
    choices: levels,
    chosen: DEFAULT_LEVEL,
    wordFor: (choice) => say(`web.level.${choice}`),
  });
  const rules = game.options.map((option) => ({ name: option.name, ...ruleField(game, option) }));
  const { refusal, attempt } = attempts();
  const submit = el("button", { class: "button primary" }, say("web.options.deal"));

  async function start() {
    const people = seating.value();
    const chosen = rules.map(({ name, value }) => [name, value()]);
    const { code, host_token: host } = await post("api/tables", {
      game: game.name,
      players: people.length,
      rules: Object.fromEntries(chosen.filter(([, value]) => value !== null)),
    });
    /** @type {string[]} */
    const tokens = [];
    for (const name of people) {
      const sitter = name === null ? { bot: level.value() } : name ? { name } : {};
      const { token } = await post(`api/tables/${code}/seats`, sitter, host);
      if (token) tokens.push(token);
    }
    keepToken(code, tokens[0]);
    keepCompany(code, { tokens, arrangement: game.real_time ? arrangement.value() : null });
    // Fetched first, so that the deal does not start without them. The page handles a failure.
    await Promise.allSettled([loadScreen(game.name), import("./page.js")]);
    await deal(code, tokens);
    goToTable(code);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(submit, start);
  }

  function onchange() {
    refusal.replaceChildren();
    level.element.hidden = !seating.value().includes(null);
  }

  const id = `${game.name}-one-device`;
  const title = say("device.start.title", { game: say(`${game.name}.title`) });
  const close = el(
    "button",
    { class: "button quiet", type: "button", "aria-label": say("web.options.close") },
    icon("close"),
  );
  close.addEventListener("click", () => dialog.close());
  const fields = [game.real_time ? arrangement : level, ...rules].map((field) => field.element);
  const form = el(
    "form",
    { onsubmit, onchange },
    el("header", {}, el("h2", { id }, title), close),
    el("div", { class: "fields" }, seating.elements, fields),
    el("footer", {}, refusal, submit),
  );
  const dialog = el("dialog", { class: "options", closedby: "any", "aria-labelledby": id }, form);
  onchange();
  return dialog;
}
