/** The form that starts a game for people who share this device. */

import { dealDialog, levelField, rulesForm } from "../lobby/options.js";
import { post } from "../net/api.js";
import { startDeal } from "../net/start.js";
import { keepToken } from "../net/tokens.js";
import { loadScreen } from "../table/screen.js";
import { choiceField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { saveTable } from "./saved-tables.js";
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
  const [level, rules] = [levelField(levels), rulesForm(game)];

  async function start() {
    const people = seating.value();
    const { code, host_token: host } = await post("api/tables", {
      game: game.name,
      players: people.length,
      rules: rules.chosen(),
    });
    /** @type {string[]} */
    const tokens = [];
    for (const name of people) {
      const sitter = name === null ? { bot: level.value() } : name ? { name } : {};
      // Only the first person is taken to be this browser's player.
      const route = `api/tables/${code}/seats${tokens.length ? "?guest" : ""}`;
      const { token } = await post(route, sitter, host);
      if (token) tokens.push(token);
    }
    keepToken(code, tokens[0]);
    saveTable(code, { tokens, arrangement: game.real_time ? arrangement.value() : null });
    // Fetched first, so that the deal does not start without them. The page handles a failure.
    await Promise.allSettled([loadScreen(game.name), import("./page.js")]);
    await startDeal(code, tokens);
    goToTable(code);
  }

  function offerLevel() {
    level.element.hidden = !seating.value().includes(null);
  }

  const title = say("device.start.title", { game: say(`${game.name}.title`) });
  const fields = [
    ...seating.elements,
    (game.real_time ? arrangement : level).element,
    ...rules.elements,
  ];
  const dialog = dealDialog(`${game.name}-one-device`, title, fields, start);
  dialog.addEventListener("change", offerLevel);
  offerLevel();
  return dialog;
}
