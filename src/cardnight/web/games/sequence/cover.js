import { cardFace, rankIcon, suitIcon } from "../../cards/card.js";
import { placed } from "../../pages/front/cover.js";
import { el } from "../../ui/dom.js";

const SPACES = "2S 3S 4S 5S 6S 6C 5C 4C 3C 2C 7C AS 2D 3D 4D 8C KS 9H 8H 7H 9C QS TH QH KH";
/** @type {Record<number, string>} */
const CHIPS = { 0: "blue", 6: "blue", 12: "blue", 18: "blue", 24: "blue", 3: "red", 16: "red" };

/** Five in a row, and the jack that made it. */
export function cover() {
  const spaces = SPACES.split(" ").map(([rank, suit], index) =>
    CHIPS[index]
      ? el("span", {}, el("span", { class: "cover-chip", "--chip": `var(--${CHIPS[index]})` }))
      : el("span", {}, rankIcon(rank, suit), suitIcon(suit)),
  );
  const board = el("div", { class: "cover-board" }, spaces);
  return [placed(board, -0.5, 0, -6), placed(cardFace("JD"), 0.98, -0.14, 9)];
}
