/**
 * What everyone sees of a seat: who sits there, and how many cards they have to go.
 *
 * @typedef {ReturnType<typeof placeOf>} Place
 */

import { cardBack } from "../../cards/card.js";
import { openHand } from "../../cards/open-hand.js";
import { seatBadge } from "../../table/seat-badge.js";
import { el } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";
import { stockOf } from "./stock.js";
import { HAND_SIZE } from "./view.js";

const REMARK_STAYS = 3000;

/**
 * @param {import("../../table/screen.js").Table} table
 * @param {number} seat
 */
export function placeOf(table, seat) {
  const badge = seatBadge(table, seat);
  const stock = stockOf();
  const backs = Array.from({ length: HAND_SIZE }, cardBack);
  const fan = el("span", { class: "speed-fan" }, backs);
  const open = openHand(table, seat);
  const cards = el("span", { class: "speed-held" }, stock.element, fan, open.element);
  const element = el("div", { class: "speed-place" }, badge.element, cards);

  return {
    element,
    stock: stock.element,
    showOpen: open.show,

    /** Where its cards seem to come from and go to. A small screen shows only the badge. */
    get source() {
      return [open.element, fan, stock.element].find((part) => part.offsetWidth) ?? badge.element;
    },

    /**
     * @param {number} left  In hand and draw pile.
     * @param {number} toDraw
     */
    draw(left, toDraw) {
      const note = left ? say("speed.screen.cards", { count: left }) : say("speed.screen.out");
      badge.update({ note });
      element.toggleAttribute("data-out", left === 0);
      stock.draw(toDraw);
      for (const [i, back] of backs.entries()) back.hidden = i >= left - toDraw;
    },

    /** @param {number} milliseconds  How long the seat is locked out for. 0 frees it. */
    lock(milliseconds) {
      element.querySelector(".speed-lock")?.remove();
      if (!milliseconds) return;
      const fuse = el("span");
      element.append(el("span", { class: "speed-lock" }, say("speed.screen.remark.locked"), fuse));
      const burning = [{ scale: "1 1" }, { scale: "0 1" }];
      animate(fuse, burning, { duration: milliseconds, easing: "linear", fill: "both" });
    },

    /** @param {string} text  Shown by the seat for a moment. The status line says it in full. */
    remark(text) {
      const bubble = el("span", { class: "speed-remark", "aria-hidden": true }, text);
      element.querySelector(".speed-remark")?.remove();
      element.append(bubble);
      setTimeout(() => bubble.remove(), REMARK_STAYS);
    },
  };
}
