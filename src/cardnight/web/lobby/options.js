/** The form for players, bot level and rules, made from what the server says a game offers. */

import { attempts } from "../ui/attempts.js";
import { el } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { reactionField } from "./reaction-slider.js";

export const DEFAULT_LEVEL = "normal";

/**
 * @param {import("../table/screen.js").GameInfo} game
 * @param {import("../net/api.js").Catalogue} catalogue
 * @param {(wish: import("../net/api.js").Wish) => Promise<void>} start
 */
export function optionsDialog(game, { levels, reactions }, start) {
  const players = choiceField({
    label: say("web.options.players"),
    choices: game.player_counts,
    chosen: game.default_players,
    wordFor: String,
  });
  const level = choiceField({
    label: say("web.options.level"),
    choices: levels,
    chosen: DEFAULT_LEVEL,
    wordFor: (choice) => say(`web.level.${choice}`),
  });
  const reaction = game.real_time ? reactionField(() => reactions[level.value()]) : null;
  level.element.addEventListener("change", () => reaction?.show(reaction.value()));
  const rules = game.options.map((option) => ({ name: option.name, ...ruleField(game, option) }));
  const { refusal, attempt } = attempts();
  const deal = el("button", { class: "button primary" }, say("web.options.deal"));

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const chosen = rules.map(({ name, value }) => [name, value()]);
    const wish = {
      game: game.name,
      players: players.value(),
      level: level.value(),
      house: reaction ? { reaction: reaction.value() } : undefined,
      rules: Object.fromEntries(chosen.filter(([, value]) => value !== null)),
    };
    attempt(deal, () => start(wish));
  }

  const id = `${game.name}-options`;
  const close = el(
    "button",
    { class: "button quiet", type: "button", "aria-label": say("web.options.close") },
    icon("close"),
  );
  close.addEventListener("click", () => dialog.close());
  const fields = [players, level, reaction, ...rules].map((field) => field?.element);
  const form = el(
    "form",
    { onsubmit, onchange: () => refusal.replaceChildren() },
    el("header", {}, el("h2", { id }, say(`${game.name}.title`)), close),
    el("div", { class: "fields" }, fields),
    el("footer", {}, refusal, deal),
  );
  const dialog = el("dialog", { class: "options", closedby: "any", "aria-labelledby": id }, form);
  return dialog;
}

/**
 * @param {import("../table/screen.js").GameInfo} game
 * @param {import("../table/screen.js").Option} option
 */
export function ruleField(game, { name, choices, default: chosen }) {
  const key = `${game.name}.option.${name}`;
  const words = { label: say(`${key}.label`), help: say(`${key}.help`) };
  if (typeof chosen === "boolean") return switchField({ ...words, chosen });
  return choiceField({
    ...words,
    choices: chosen === null ? [null, ...choices] : choices,
    chosen,
    wordFor: (choice) => say(choice === null ? "web.options.usual" : `${key}.choice.${choice}`),
  });
}
