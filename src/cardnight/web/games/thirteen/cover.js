import { cardFace } from "../../cards/card.js";
import { placed } from "../../pages/front/cover.js";

/** A hand, up to the highest card in the game. */
export function cover() {
  return ["TD", "JS", "QH", "KC", "AS", "2H"].map((card, index) => {
    const step = index - 2.5;
    return placed(cardFace(card), step * 0.33, step ** 2 * 0.03 - 0.08, step * 9);
  });
}
