/** What the status line and the end screen say. */

import { cardText } from "../../cards/card.js";
import { listOf, say } from "../../ui/phrases.js";
import { sequenceCount } from "./view.js";

/** @typedef {import("../../table/screen.js").Table} Table */

/**
 * @param {any} event
 * @param {Table} table
 */
export function describe(event, table) {
  const key = `sequence.screen.event.${event.kind}`;
  switch (event.kind) {
    case "cut":
      return say(key, { cards: listOf(event.cards.map(cardText)) });
    case "started":
    case "passed":
      return table.sayOf(event.seat, key);
    case "placed":
    case "removed":
    case "exchanged":
      return table.sayOf(event.seat, key, { card: cardText(event.card), space: event.space });
    case "sequence":
      return say(key, { start: event.spaces[0], end: event.spaces.at(-1) });
    case "reshuffled":
      return say(key);
    default:
      return null;
  }
}

/**
 * @param {import("../../table/screen.js").Frame<import("./view.js").View>} frame
 * @returns {import("../../table/screen.js").Summary}
 */
export function summary({ view, result }) {
  const winners = result?.winners ?? [];
  const standings = view.teams
    .map((colour, seat) => ({ seat, colour, count: sequenceCount(view, colour) }))
    .sort((a, b) => b.count - a.count || a.colour.localeCompare(b.colour))
    .map(({ seat, colour, count }) => {
      const team = say(`sequence.screen.team.name.${colour}`);
      const note = say("sequence.screen.ending.standing", { team, count });
      return { seat, note, colour: `var(--${colour})` };
    });
  if (winners.length < 2) return { standings };
  const key = winners.some((seat) => seat === view.seat)
    ? "yours"
    : `wins.${view.teams[winners[0]]}`;
  return { standings, headline: say(`sequence.screen.ending.${key}`) };
}
