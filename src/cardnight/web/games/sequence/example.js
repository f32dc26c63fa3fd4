/** A strip of the board, for the examples in the rules. */

import { rankIcon, rankOf, suitIcon, suitOf } from "../../cards/card.js";
import { el } from "../../ui/dom.js";
import { chip } from "./chip.js";

/**
 * @param {import("../../pages/rules/examples.js").Example} example
 * @param {import("./view.js").StaticData} staticData
 */
export function drawBoard({ spaces, at, ours, theirs, locked }, { board }) {
  const printed = new Map(board.flat().map(({ space, card }) => [space, card]));
  const cells = spaces.split(" ").map((space) => {
    const card = printed.get(space);
    const face = card ? [rankIcon(rankOf(card), suitOf(card)), suitIcon(suitOf(card))] : [];
    const team = ours.split(" ").includes(space) ? "blue" : "green";
    const covered = team === "blue" || theirs.split(" ").includes(space);
    const state = { "data-corner": !card, "data-aimed": space === at, "data-locked": locked };
    const glyphs = el("span", {}, card ? face : suitIcon("star"));
    const square = el("div", { class: "example-space", ...state }, covered && chip(team), glyphs);
    return el("div", {}, square, space);
  });
  return el("div", { class: "example-strip" }, cells);
}
