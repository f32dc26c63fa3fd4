/** The coach's finger on the table. It goes by the marks that the screens put on their controls. */

import { set } from "../../ui/dom.js";

const HAND = ":is(.hand, .speed-hand)";

/**
 * Marks the cards, the space or the button that make a move. Null clears the marks.
 * Returns the first to press.
 * @param {HTMLElement} root
 * @param {string | null} move
 */
export function pointAt(root, move) {
  const selectors = move === null ? [] : controlsFor(root, move);
  for (const button of root.querySelectorAll("button")) {
    set(button, { "data-pointed": selectors.some((selector) => button.matches(selector)) });
  }
  const marked = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-pointed]")]);
  return marked.find((button) => button.closest(HAND)) ?? marked.at(0);
}

/**
 * @param {HTMLElement} root
 * @param {string} move
 */
function controlsFor(root, move) {
  if (move === "pass") return ["button.pass"];
  const words = move.split(/[ @]/);
  const runTab = `button:has([data-card="${words[0]}"]) + .speed-run:not([hidden])`;
  if (words.length > 2 && root.querySelector(runTab)) return [runTab];
  return words.flatMap((word) => [
    `${HAND} button:has([data-card="${word}"])`,
    `[data-space="${word}"]`,
    `[data-call="${word}"]`,
  ]);
}

/**
 * Lets go of the cards that were chosen for a try.
 * @param {HTMLElement} root
 */
export function putCardsBack(root) {
  for (const button of root.querySelectorAll("button")) {
    if (button.matches(`${HAND} [aria-pressed=true]`)) button.click();
  }
}

/**
 * A button that already says why its move is illegal sends nothing, but pressing it is a try.
 * @param {HTMLElement} root
 * @param {(why: string) => void} listener
 */
export function onRefusedPress(root, listener) {
  const refused = () => root.querySelector("button[data-state=refused][aria-busy=false]");

  function report() {
    const why = refused()?.textContent;
    if (!why) return;
    listener(why);
    putCardsBack(root);
  }

  root.addEventListener("click", (event) => event.target === refused() && report());
  // The hand takes Enter on a raised card as a press of that button.
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.defaultPrevented) report();
  });
}
