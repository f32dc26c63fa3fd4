/** A face-down pile with its count. */

import { cardBack, cardSlot } from "../../cards/card.js";
import { el, fill, set } from "../../ui/dom.js";

export function stockOf() {
  const element = el("span", { class: "speed-stock", "aria-hidden": true });
  let shown = -1;
  return {
    element,

    /** @param {number} count */
    draw(count) {
      if (count === shown) return;
      shown = count;
      set(element, { "data-thick": count > 1 });
      fill(element, count ? [cardBack(), el("b", {}, count)] : cardSlot());
    },
  };
}
