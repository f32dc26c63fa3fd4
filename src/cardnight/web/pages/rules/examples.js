/** An example, in the table's own cards. On a board, `games/NAME/example.js` draws the spaces. */

import { cardFace } from "../../cards/card.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";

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
 *
 * @typedef {(example: Example) => HTMLElement} DrawBoard
 */

/**
 * Fetches the game's way of drawing its board, if any of the examples is on one.
 * @param {import("../../table/screen.js").GameInfo} game
 * @param {Example[]} examples
 * @returns {Promise<DrawBoard | undefined>}
 */
export async function loadBoard({ name, furniture: staticData }, examples) {
  if (!examples.some(({ at }) => at)) return;
  const styles = loadStylesheet(`games/${name}/example.css`);
  const [{ drawBoard }] = await Promise.all([import(`../../games/${name}/example.js`), styles]);
  return (example) => drawBoard(example, staticData);
}

/**
 * @param {Example} example
 * @param {string} sentence  What a screen reader hears instead.
 * @param {DrawBoard} [drawBoard]
 */
export function picture(example, sentence, drawBoard) {
  const { cards, claim, pile, passed, at } = example;
  const under = at ? drawBoard?.(example) : pile && fan(pile);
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
