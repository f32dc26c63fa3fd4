/**
 * Plays that the screen knows will not fit. They go to the server all the same, which tells a lost
 * race from a miss, and locks out a seat that tries every card.
 */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { DOUBLE_TAP } from "./pointers.js";
import { notation } from "./view.js";

/**
 * @param {Pick<import("../../table/screen.js").Table, "play">} table
 * @param {(text: string) => void} refuse
 */
export function missesOf(table, refuse) {
  /** @type {number[]} By slot. */
  const lastUsed = [];

  return {
    /** @param {number[]} slots  Those that a play has just left. */
    notePlay(slots) {
      for (const slot of slots) lastUsed[slot] = performance.now();
    },

    /**
     * The second half of a double tap is not sent.
     * @param {{slot: number, card: string, pile: number, top?: string}} miss
     *   `top` is given if the player chose the pile.
     */
    async send({ slot, card, pile, top }) {
      if (performance.now() - (lastUsed[slot] ?? -Infinity) < DOUBLE_TAP) return;
      lastUsed[slot] = performance.now();
      const { ok, code, text } = await table.play(notation({ cards: [card], pile }));
      if (ok) return;
      const details = { card: cardText(card), top: top ? cardText(top) : "" };
      const plain = say(`speed.screen.${top ? "does_not_fit" : "fits_nowhere"}`, details);
      refuse(code === "does_not_fit" ? plain : text);
    },
  };
}
