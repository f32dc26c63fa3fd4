/**
 * What the screen says: about events, about what to do now, and at the end.
 *
 * @typedef {import("../../table/screen.js").Table} Table
 * @typedef {import("./view.js").Frame} Frame
 */

import { cardText } from "../../cards/card.js";
import { listOf, say } from "../../ui/phrases.js";
import { figuresOf } from "./figures.js";
import { nudgedPlay } from "./view.js";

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
 * @param {{counting: boolean, out: boolean, locked: boolean}} moment
 * @returns {{text: string, urgent: boolean}}
 */
export function promptFor(frame, table, { counting, out, locked }) {
  const { view, result, nudge } = frame;
  /** @param {string} key */
  const prompt = (key, urgent = false, details = {}) => ({
    text: say(`speed.screen.prompt.${key}`, details),
    urgent,
  });
  const seated = view.seat !== null;
  const rivalOut = view.cards_left.indexOf(0);
  if (result) return prompt("over");
  if (counting) return prompt("ready");
  if (locked) return prompt("locked");
  if (out) return prompt("call", true);
  const shown = nudgedPlay(frame);
  if (shown) {
    const cards = shown.cards.map(cardText).join(" ");
    return prompt("shown", true, { cards, top: cardText(view.tops[shown.pile]) });
  }
  if (nudge && !view.stuck) return prompt("hint", true);
  if (rivalOut >= 0) return prompt("rival_out", false, { name: table.nameOf(rivalOut) });
  if (view.stuck) return seated ? prompt("flip", true) : prompt("stuck");
  return prompt(seated ? "play" : "watch");
}

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {import("../../table/screen.js").Summary}
 */
export function summary(frame, table) {
  const { view, result } = frame;
  const figures = figuresOf(frame, table);
  const winners = result?.winners ?? [];
  /** @param {number} seat */
  const behind = (seat) => (winners.includes(seat) ? -1 : view.cards_left[seat]);
  const standings = [...view.cards_left.keys()]
    .sort((a, b) => behind(a) - behind(b))
    .map((seat) => {
      const count = view.cards_left[seat];
      return { seat, note: count ? say("speed.screen.left", { count }) : say("speed.screen.out") };
    });
  if (result?.reason !== "speed") return { standings, figures };
  return { standings, figures, reason: table.sayOf(winners[0], "speed.screen.won") };
}
