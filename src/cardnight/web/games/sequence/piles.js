/** The draw pile and the discards. */

import { cardBack, cardFace, cardSlot } from "../../cards/card.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

export function piles() {
  const [draw, discards, count] = [el("div"), el("div"), el("span")];
  const element = el(
    "div",
    { class: "piles" },
    el("div", { class: "pile" }, draw, count),
    el("div", { class: "pile" }, discards, el("span", {}, say("sequence.screen.discard"))),
  );

  /** @param {import("./view.js").View} view */
  function update(view) {
    fill(draw, view.draw_size ? cardBack() : cardSlot());
    // The card beneath shows while the top one is on its way.
    fill(discards, cardSlot(), view.discards.slice(-2).map(cardFace));
    count.textContent = say("sequence.screen.draw_pile", { count: view.draw_size });
  }

  return { element, update, draw, discards };
}
