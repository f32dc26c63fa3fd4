/** Where a move is on the screen, for a hint or a lesson to light up. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";

/** @type {import("../../table/screen.js").ScreenModule["pointAt"]} */
export function pointAt(move, root) {
  const inHand = (/** @type {string} */ card) => root.querySelector(`.hand [data-card="${card}"]`);
  const [first, second] = move.split(" ");
  if (first === "pass")
    return { text: say("hints.move.pass"), elements: [root.querySelector(".actions .button")] };
  if (first === "dead") {
    const text = say("hints.move.exchange", { card: cardText(second) });
    return { text, elements: [inHand(second)] };
  }
  const [card, space] = first.split("@");
  const target = root.querySelector(`[data-space="${space}"]`);
  const way = target?.hasAttribute("data-chip") ? "off_space" : "on_space";
  const text = say(`hints.move.${way}`, { card: cardText(card), space });
  return {
    text: second ? say("hints.move.locking", { move: text, ends: second }) : text,
    elements: [inHand(card), target],
  };
}

/** @type {import("../../table/screen.js").LessonControls} */
export const lessonControls = {
  hand: ".hand",
  buttonsFor: (move) =>
    move
      .split(/[ @]/)
      .map((word) => `.hand button:has([data-card="${word}"]), [data-space="${word}"]`),
};
