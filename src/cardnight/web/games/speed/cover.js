import { cardBack, cardFace } from "../../cards/card.js";
import { placed } from "../../pages/front/cover.js";
import { el } from "../../ui/dom.js";

/** An eight, racing to a seven. */
export function cover() {
  const streak = () => el("div", { class: "streak" });
  return [
    placed(cardBack(), -0.95, 0.2, -24),
    placed(cardFace("6D"), -0.72, 0.16, -14),
    placed(cardFace("7S"), -0.38, 0.2, -2),
    placed(streak(), 1.42, -0.52, -14),
    placed(streak(), 1.56, -0.24, -14),
    placed(streak(), 1.36, 0.12, -14),
    placed(cardFace("8H"), 0.55, -0.14, 16),
  ];
}
