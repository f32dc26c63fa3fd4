/** The list of moves. It is one stop for Tab; the arrow keys go through it. */

import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

/**
 * @param {string[]} texts  For each step.
 * @param {Map<number, string>} notes
 * @param {(step: number) => void} goTo
 */
export function moveList(texts, notes, goTo) {
  const rows = texts.map((text, step) =>
    el(
      "button",
      { type: "button", tabindex: -1, onclick: () => goTo(step) },
      el("span", { class: "replay-number" }, step || "·"),
      el("span", {}, text, notes.has(step) && el("small", {}, notes.get(step))),
    ),
  );
  const element = el(
    "ol",
    { class: "replay-moves", "aria-label": say("replay.moves"), onkeydown },
    rows.map((row) => el("li", {}, row)),
  );
  let current = 0;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    goTo(current + by);
  }

  /** @param {number} step */
  function show(step) {
    set(rows[current], { tabindex: -1, "aria-current": null });
    current = step;
    const row = set(rows[step], { tabindex: 0, "aria-current": "step" });
    if (element.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Not scrollIntoView, which on a phone would scroll the table out of sight.
    const top = row.offsetTop - element.scrollTop;
    if (top < 0 || top + row.offsetHeight > element.clientHeight)
      element.scrollTop = row.offsetTop - (element.clientHeight - row.offsetHeight) / 2;
  }

  return { element, show };
}
