/** Where a move is on the screen, for a hint or a lesson to light up. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { PASS } from "./view.js";

/** @type {import("../../table/screen.js").ScreenModule["pointAt"]} */
export function pointAt(move, root) {
  if (move === PASS)
    return { text: say("hints.move.pass"), elements: [root.querySelector(".controls .pass")] };
  const cards = move.split(" ");
  return {
    text: cards.map(cardText).join(" "),
    elements: cards.map((card) => root.querySelector(`.hand [data-card="${card}"]`)),
  };
}

/** @type {import("../../table/screen.js").LessonControls} */
export const lessonControls = {
  hand: ".hand",

  buttonsFor(move) {
    if (move === PASS) return ["button.pass"];
    return move.split(" ").map((card) => `.hand button:has([data-card="${card}"])`);
  },

  onRefusedPress(root, listener) {
    const refused = () => root.querySelector("button[data-state=refused][aria-busy=false]");

    function report() {
      const why = refused()?.textContent;
      if (why) listener(why);
    }

    root.addEventListener("click", (event) => event.target === refused() && report());
    // The hand takes Enter on a raised card as a press of that button.
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.defaultPrevented) report();
    });
  },
};
