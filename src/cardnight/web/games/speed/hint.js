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
