/** An example, in the table's own cards and chips. */

import { cardFace, rankIcon, rankOf, suitIcon, suitOf } from "../../cards/card.js";
import { chip } from "../../games/sequence/chip.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";

/**
 * @typedef {object} Example  As in `rulebook/source.py`.
 * @property {string} cards
 * @property {string} claim
 * @property {string} pile
 * @property {boolean} passed
 * @property {string} at
 * @property {string} spaces
 * @property {string} ours
 * @property {string} theirs
 * @property {boolean} locked
 */

/**
 * @param {Example} example
 * @param {string} sentence  What a screen reader hears instead.
 * @param {import("../../table/screen.js").GameInfo} game
 */
export function picture(example, sentence, { furniture }) {
  const { cards, claim, pile, passed, at } = example;
  const under = at ? strip(example, furniture.board) : pile && fan(pile);
  return el(
    "div",
    { class: "example", role: "img", "aria-label": sentence, "data-claim": claim },
    el("div", { class: "example-scene" }, fan(cards), under && [say("rulebook.on"), under]),
    el(
      "div",
      { class: "example-claim" },
      claim !== "rising" && icon(claim === "refused" ? "close" : "tick"),
      say(`rulebook.claim.${claim}`),
      passed && el("span", {}, say("rulebook.after_pass")),
    ),
  );
}

/** @param {string} cards */
function fan(cards) {
  return el("div", { class: "example-fan" }, cards.split(" ").map(cardFace));
}

/**
 * @param {Example} example
 * @param {{space: string, card: string | null}[][]} board
 */
function strip({ spaces, at, ours, theirs, locked }, board) {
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
