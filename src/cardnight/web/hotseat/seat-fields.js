/** The fields for who sits where. */

import { el, set } from "../ui/dom.js";
import { choiceField, textField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";

const FEWEST_PEOPLE = 2;

/** @param {import("../table/screen.js").GameInfo} game */
export function seatingFields(game) {
  // A keyboard has two sides, and a tablet two ends.
  const counts = game.real_time ? [FEWEST_PEOPLE] : game.player_counts;
  const players = choiceField({
    label: say("web.options.players"),
    choices: counts,
    chosen: counts[0],
    wordFor: String,
  });
  const rows = Array.from({ length: Math.max(...counts) }, (_, seat) => seatRow(seat));
  const help = say(game.real_time ? "device.start.at_once" : "device.start.in_turn");
  const names = el(
    "fieldset",
    { class: "field" },
    el("legend", {}, say("device.start.names")),
    el("p", { class: "field-help" }, help),
    rows.map((row) => row.element),
  );

  function showRows() {
    for (const [seat, { element }] of rows.entries()) element.hidden = seat >= players.value();
  }

  /** Each seat's name, or null for a bot. Seats left empty are people only until there are two. */
  function value() {
    const typed = rows.slice(0, players.value()).map(({ input }) => input.value.trim());
    let lacking = FEWEST_PEOPLE - typed.filter(Boolean).length;
    return typed.map((name) => name || (lacking-- > 0 ? "" : null));
  }

  function showDefaults() {
    for (const [seat, name] of value().entries()) {
      const key = name === null ? "web.seat.bot" : "web.seat.player";
      set(rows[seat].input, { placeholder: say(key, { number: seat + 1 }) });
    }
  }

  players.element.addEventListener("change", showRows);
  for (const part of [players.element, names]) part.addEventListener("input", showDefaults);
  showRows();
  showDefaults();
  return { elements: counts.length > 1 ? [players.element, names] : [names], value };
}

/** @param {number} seat */
function seatRow(seat) {
  const label = say("device.start.seat", { number: seat + 1 });
  const field = textField(label, { autocomplete: "off", autocapitalize: "words" });
  field.element.classList.add("device-seat");
  return field;
}
