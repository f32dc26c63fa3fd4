/** Every card, as a button to tap it in with. */

import { cardName, rankIcon, suitIcon } from "../../cards/card.js";
import { arrowKeys } from "../../ui/arrow-keys.js";
import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

// Two ranks a row keeps each card wide enough for a thumb.
const COLUMNS = 8;

/**
 * @param {string[]} cards
 * @param {(card: string) => void} onTap
 */
export function deck(cards, onTap) {
  const buttons = cards.map((card) => {
    const [rank, suit] = card;
    const attributes = { type: "button", "aria-label": cardName(card), "data-card": card };
    const onclick = () => onTap(card);
    return el("button", { ...attributes, onclick }, rankIcon(rank, suit), suitIcon(suit));
  });
  const element = el("div", { class: "judge-deck", role: "group" }, buttons);
  arrowKeys(element, COLUMNS)(buttons[0]);

  /** @param {{name: string, cards: string[]}[]} sides */
  function show(sides) {
    for (const button of buttons) {
      const side = sides.find((each) => each.cards.includes(button.dataset.card ?? ""))?.name;
      set(button, {
        "aria-pressed": Boolean(side),
        "aria-description": side && say(`judge.in_${side}`),
        "data-side": side,
      });
    }
  }

  return { element, show };
}
