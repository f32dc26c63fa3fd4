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
