import { el, fill } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { cardFace } from "./card.js";

/**
 * A seat's cards, face up in a replay. It stays hidden while frames bring no hands.
 * @param {import("../table/screen.js").Table} table
 * @param {number} seat
 */
export function openHand(table, seat) {
  const element = el("div", { class: "open-hand", role: "group", hidden: true });

  /** @param {string[][]} [hands] */
  function show(hands) {
    if (!hands) return;
    element.hidden = false;
    element.dataset.of = String(seat);
    element.ariaLabel = say("replay.hand", { name: table.nameOf(seat) });
    fill(
      element,
      hands[seat].map((card) => el("span", {}, cardFace(card))),
    );
  }

  return { element, show };
}
