/** Decoration for what has just happened. The new frame is already drawn. */

import { el } from "../../ui/dom.js";
import { animate, arrive, shake } from "../../ui/motion.js";
import { chopStamp } from "./chops.js";

/**
 * @typedef {object} Stage
 * @property {import("./view.js").View} view
 * @property {HTMLElement} root
 * @property {HTMLElement} middle
 * @property {(seat: number) => HTMLElement} placeOf
 * @property {Map<string, DOMRect>} held  Where your cards were before this frame.
 */

const BETWEEN_CARDS = 35;
const BETWEEN_DRAWS = 180;

/**
 * @param {any} event
 * @param {Stage} stage
 */
export function decorate(event, { view, root, middle, placeOf, held }) {
  const cards = [...middle.querySelectorAll("figure .card")];
  if (event.kind === "drew") {
    middle.querySelectorAll(".draw .card").forEach((card, seat) => {
      animate(card, [{ scale: "0 1" }, { scale: 1 }], { delay: seat * BETWEEN_DRAWS });
    });
    root.querySelectorAll(".hand .card").forEach((card, index) => {
      arrive(card, placeOf(event.dealer), { delay: 900 + index * BETWEEN_CARDS });
    });
  } else if (event.kind === "played" || event.kind === "won_as_dealt") {
    cards.forEach((card, index) => {
      const own = held.get(event.cards[index]);
      arrive(card, own ?? placeOf(event.seat), { delay: own ? 0 : index * BETWEEN_CARDS });
    });
    if (event.chopped || event.worth) explode(root, middle, chopStamp(view, event.worth));
  } else if (event.kind === "passed" || event.kind === "froze") {
    const tag = placeOf(event.seat).nextElementSibling;
    if (tag) animate(tag, [{ scale: 1.6, opacity: 0 }, { scale: 1 }]);
  }
}

/**
 * The stamp stays until the middle is next drawn, so it is seen with reduced motion too.
 * @param {HTMLElement} root
 * @param {HTMLElement} middle
 * @param {HTMLElement} spare  For a chop that leaves no debt, and so no stamp, on the pile.
 */
function explode(root, middle, spare) {
  const stamp = middle.querySelector(".bomb") ?? spare;
  const blast = el("span", { class: "blast" });
  middle.querySelector("figure")?.append(blast, stamp);
  animate(stamp, [{ scale: 3, opacity: 0 }, { scale: 1 }], { delay: 200 });
  const swell = [{ scale: 0 }, { opacity: 1, offset: 0.1 }, { scale: 1 }];
  animate(blast, swell, { delay: 250, duration: 900 });
  for (const player of root.querySelectorAll(".plate")) shake(player);
}
