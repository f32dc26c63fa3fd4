/** Where a move is on the screen, for a hint or a lesson to light up. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { playsAmong } from "./view.js";

/** @type {import("../../table/screen.js").ScreenModule["pointAt"]} */
export function pointAt(move, root) {
  const [play] = playsAmong([move]);
  if (!play) {
    const button = root.querySelector(`.speed-player [data-call="${move}"]`);
    return { text: say(`hints.move.${move}`), elements: [button] };
  }
  const { cards, pile } = play;
  const inHand = cards.map((card) => root.querySelector(`.speed-hand [data-card="${card}"]`));
  return {
    text: say("hints.move.on_pile", { cards: cards.map(cardText).join(" "), number: pile + 1 }),
    elements: [...inHand, root.querySelectorAll(".speed-centre")[pile]],
  };
}

/** @type {import("../../table/screen.js").LessonControls} */
export const lessonControls = {
  hand: ".speed-hand",

  buttonsFor(move, root) {
    const [play] = playsAmong([move]);
    if (!play) return [`[data-call="${move}"]`];
    const buttons = play.cards.map((card) => `.speed-hand button:has([data-card="${card}"])`);
    const runTab = `${buttons[0]} + .speed-run:not([hidden])`;
    return buttons.length > 1 && root.querySelector(runTab) ? [runTab] : buttons;
  },
};
