/** What lessons and puzzles share: a game's screen with no table behind it. */

import { set } from "../../ui/dom.js";

/** @import { LessonControls, TableInfo } from "../../table/screen.js" */

/**
 * @param {string} game
 * @param {string} code
 * @param {number} players
 * @param {import("./page.js").Scene} scene
 */
export function infoOf(game, code, players, scene) {
  const { seat, rules } = scene.view;
  const sitter = { name: null, score: 0, host: false, away: false, minded: false, ready: false };
  const seats = Array.from({ length: players }, (_, each) => ({
    ...sitter,
    bot: each === seat ? null : "easy",
  }));
  const info = { code, game, players, rules, from_setup: true, deal: 1, seat, seats };
  return /** @type {TableInfo} */ (info);
}

/**
 * Marks the buttons that make a move, and returns the first to press. Null clears the marks.
 * @param {HTMLElement} root
 * @param {LessonControls} controls
 * @param {string | null} move
 */
export function markButtons(root, controls, move) {
  const selectors = move === null ? [] : controls.buttonsFor(move, root);
  const buttons = [...root.querySelectorAll("button")];
  const marked = buttons.filter((button) => selectors.some((each) => button.matches(each)));
  for (const button of buttons) set(button, { "data-pointed": marked.includes(button) });
  return marked.find((button) => button.closest(controls.hand)) ?? marked.at(0);
}

/**
 * Lets go of the cards that were chosen for a try.
 * @param {HTMLElement} root
 * @param {LessonControls} controls
 */
export function putCardsBack(root, controls) {
  for (const button of root.querySelectorAll("button")) {
    if (button.matches(`${controls.hand} [aria-pressed=true]`)) button.click();
  }
}
