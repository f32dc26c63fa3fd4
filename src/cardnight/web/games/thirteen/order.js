/** The order in which the hand is laid out. It has no bearing on a move. */

import { suitOf } from "../../cards/card.js";
import { changeSetting, setting } from "../../settings/settings.js";
import { loadJson, saveJson } from "../../ui/storage.js";

const STORED_AS = "thirteen_orders";
const HANDS_KEPT = 8;
/** Black and red take turns, so that neighbouring suits are easy to tell apart. */
const SUITS = "SDCH";

/** @param {import("./view.js").Table} table */
export function handOrder({ info }) {
  const id = `${info.code} ${info.deal} ${info.seat}`;

  /** @returns {{id: string, cards: string[]}[]} */
  function stored() {
    const hands = loadJson(STORED_AS);
    return Array.isArray(hands) ? hands.filter((hand) => Array.isArray(hand?.cards)) : [];
  }

  const byHand = () => stored().find((hand) => hand.id === id)?.cards;

  /** @param {string[] | null} cards  From left to right; null goes back to sorting. */
  function arrange(cards) {
    const others = stored().filter((hand) => hand.id !== id);
    saveJson(STORED_AS, (cards ? [...others, { id, cards }] : others).slice(-HANDS_KEPT));
  }

  /** A hand that was arranged goes back to the usual sort first. */
  function nextSort() {
    if (byHand()) return setting("sort");
    return setting("sort") === "rank" ? "suit" : "rank";
  }

  return {
    arrange,
    nextSort,

    sort() {
      const sort = nextSort();
      arrange(null);
      changeSetting("sort", sort);
    },

    /** @param {string[]} hand  Lowest card first, as a view lists it. */
    arranged(hand) {
      const own = byHand();
      if (own) return hand.toSorted((a, b) => own.indexOf(a) - own.indexOf(b));
      if (setting("sort") === "rank") return hand;
      return hand.toSorted((a, b) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)));
    },
  };
}
