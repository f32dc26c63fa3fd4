/** A seat's five slots. The buttons never change, so neither does the focus. */

import { cardFace, cardName, cardSlot, cardText, JOKER } from "../../cards/card.js";
import { el, fill, set } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";
import { keyCap, keyName } from "./keys.js";
import { onGrip, onPress } from "./pointers.js";

/**
 * @typedef {object} Gestures
 * @property {(slot: number) => void} play
 * @property {(slot: number) => void} run
 * @property {(slot: number, at: DOMRect | null) => void} hover
 * @property {(slot: number, at: DOMRect) => void} drop
 */

/**
 * @param {string[]} keys
 * @param {Gestures} gestures
 */
export function handOf(keys, gestures) {
  const slots = keys.map((key, slot) => slotOf(slot, key, gestures));
  const label = { role: "group", "aria-label": say("speed.screen.hand") };
  const children = slots.map((slot) => slot.element);
  return { element: el("div", { class: "speed-hand", ...label }, children), slots };
}

/**
 * @param {number} slot
 * @param {string} key
 * @param {Gestures} gestures
 */
function slotOf(slot, key, gestures) {
  const button = el("button", { class: "card-button", "aria-keyshortcuts": keyName(key) });
  const tab = el("button", { class: "speed-run", "aria-keyshortcuts": `Shift+${keyName(key)}` });
  /** @type {HTMLElement | null} */
  let face = null;

  onGrip(button, {
    moving: () => face,
    tap: () => gestures.play(slot),
    hover: (at) => gestures.hover(slot, at),
    drop: (at) => gestures.drop(slot, at),
  });
  onPress(tab, () => gestures.run(slot));

  return {
    element: el("div", { class: "speed-slot" }, button, tab, keyCap(key)),
    button,
    get face() {
      return face;
    },

    /**
     * Returns whether a card has come into the slot.
     * @param {string | null} card
     * @param {{playable: boolean, lit: boolean, run?: string[]}} offer
     */
    draw(card, { playable, lit, run = [] }) {
      const changed = card !== (face?.dataset.card ?? null) || !button.firstChild;
      if (changed) {
        face = card ? cardFace(card) : null;
        fill(button, cardSlot(), face);
      }
      set(button, {
        "aria-label": card ? cardName(card) : say("speed.screen.empty_slot"),
        "aria-disabled": !card,
        "data-playable": playable,
        "data-lit": lit,
      });
      if (!run.length && document.activeElement === tab) button.focus();
      tab.hidden = !run.length;
      tab.textContent = run.length ? outline(run) : "";
      set(tab, { "aria-label": say("speed.screen.run", { cards: listOf(run.map(cardName)) }) });
      return changed && face !== null;
    },
  };
}

/**
 * "6 → 9", or "6 ★ 9" with a joker in between.
 * @param {string[]} run
 */
function outline(run) {
  const link = run.slice(1, -1).includes(JOKER) ? "★" : "→";
  return [shortRank(run[0]), link, shortRank(run[run.length - 1])].join(" ");
}

/** @param {string} card */
export function shortRank(card) {
  return card === JOKER ? "★" : cardText(card).slice(0, -1);
}
