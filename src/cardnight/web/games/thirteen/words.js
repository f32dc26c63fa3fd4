/** What the screen says: events, the prompt, and the standings. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { canOnlyPass, isYourTurn } from "./view.js";

/** @import { Frame, Table, View } from "./view.js" */

const EVENT = "thirteen.screen.event";
const PROMPT = "thirteen.screen.prompt";

/**
 * @param {any} event
 * @param {Table} table
 * @returns {string | null}
 */
export function describe(event, table) {
  const { kind, seat } = event;
  switch (kind) {
    case "drew":
      return table.sayOf(event.dealer, `${EVENT}.drew`);
    case "opened":
      return table.sayOf(seat, `${EVENT}.${event.holds_lowest ? "opened_lowest" : kind}`);
    case "played":
      return table.sayOf(seat, `${EVENT}.${event.chopped ? "chopped" : kind}`, {
        play: event.name,
      });
    case "went_out":
      return table.sayOf(seat, `${EVENT}.went_out`, { place: placeName(event.place) });
    case "passed":
    case "won_as_dealt":
      return table.sayOf(seat, `${EVENT}.${kind}`);
    case "cleared":
      return say(`${EVENT}.cleared`);
    default:
      return null;
  }
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function promptFor(view, table) {
  if (view.turn === null) return say(`${PROMPT}.over`);
  const leading = !view.pile.length;
  if (!isYourTurn(view)) {
    const name = table.nameOf(view.turn);
    return say(`${PROMPT}.${leading ? "their_lead" : "their_turn"}`, { name });
  }
  if (view.must_include) return say(`${PROMPT}.open`, { card: cardText(view.must_include) });
  if (leading) return say(`${PROMPT}.lead`);
  const hasPassed = view.passed.includes(view.turn);
  if (canOnlyPass(view)) return say(`${PROMPT}.${hasPassed ? "no_bomb" : "stuck"}`);
  return say(`${PROMPT}.${hasPassed ? "bomb_or_pass" : "beat"}`);
}

/**
 * Unless every place was played for, the losers are listed by their points, with no places.
 * @param {Frame} frame
 * @returns {import("../../table/screen.js").Summary}
 */
export function summary({ result }) {
  const { places = [], points = [] } = result ?? {};
  const unplaced = [...points.keys()].filter((seat) => !places.includes(seat));
  unplaced.sort((one, other) => points[other] - points[one]);
  const standings = [...places, ...unplaced].map((seat, index) => {
    const count = Math.abs(points[seat]);
    const key = points[seat] < 0 ? "points_lost" : points[seat] > 0 ? "points_won" : "no_points";
    const place = unplaced.length ? undefined : placeName(index + 1);
    return { seat, place, note: say(`thirteen.screen.${key}`, { count }) };
  });
  return { standings };
}

/** @param {number} place  From 1. */
export function placeName(place) {
  return say(`thirteen.screen.place.${place}`);
}
