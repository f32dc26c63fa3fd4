/**
 * What the screen says: about events, about what to do now, and at the end.
 *
 * @typedef {import("../../shell/screen.js").Table} Table
 * @typedef {import("./view.js").Frame} Frame
 */

import { cardText } from "../../cards/card.js";
import { listOf, say } from "../../shell/phrases.js";

// Spotting a play is the game, so help comes only once the table has been still for this long.
export const HINT_AFTER = 5000;

/**
 * @param {any} event
 * @param {Table} table
 */
export function describe(event, table) {
  const key = `speed.screen.event.${event.kind}`;
  switch (event.kind) {
    case "played":
      return table.sayOf(event.seat, key, { cards: event.cards.map(cardText).join(" ") });
    case "flipped":
      return table.sayOf(event.seat, key, { cards: listOf(event.tops.map(cardText)) });
    case "caught":
      return event.foul
        ? table.sayOf(event.accused, "speed.screen.event.foul")
        : table.sayOf(event.seat, "speed.screen.event.wrong_catch");
    case "called":
      return table.sayOf(event.seat, key);
    case "reshuffled":
    case "blocked":
      return say(key);
    default:
      return null; // The deal's top cards stay unsaid: they are face down until the count ends.
  }
}

/**
 * @param {Frame} frame
 * @param {Table} table
 * @param {{counting: boolean, out: boolean, hinting: boolean}} moment
 * @returns {{text: string, urgent: boolean}}
 */
export function promptFor({ view, result }, table, { counting, out, hinting }) {
  /** @param {string} key */
  const prompt = (key, urgent = false, details = {}) => ({
    text: say(`speed.screen.prompt.${key}`, details),
    urgent,
  });
  const seated = view.seat !== null;
  const rivalOut = view.cards_left.indexOf(0);
  if (result) return prompt("over");
  if (counting) return prompt("ready");
  if (out) return prompt("call", true);
  if (rivalOut >= 0) return prompt("rival_out", false, { name: table.nameOf(rivalOut) });
  if (view.stuck) return seated ? prompt("flip", true) : prompt("stuck");
  if (hinting) return prompt("hint", true);
  return prompt(seated ? "play" : "watch");
}

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {import("../../shell/screen.js").Summary}
 */
export function summary({ view, result }, table) {
  const winners = result?.winners ?? [];
  /** @param {number} seat */
  const behind = (seat) => (winners.includes(seat) ? -1 : view.cards_left[seat]);
  const standings = [...view.cards_left.keys()]
    .sort((a, b) => behind(a) - behind(b))
    .map((seat) => {
      const count = view.cards_left[seat];
      return { seat, note: count ? say("speed.screen.left", { count }) : say("speed.screen.out") };
    });
  if (result?.reason !== "speed") return { standings };
  return { standings, reason: table.sayOf(winners[0], "speed.screen.won") };
}
