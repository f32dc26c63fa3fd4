/** A hint on the game's own screen: its move lit up, and its reason over the status line. */

import { el } from "../../ui/dom.js";
import { say, word } from "../../ui/phrases.js";

/** @import { Stage } from "../stage.js" */

/**
 * @param {Stage} stage
 * @param {import("../screen.js").Hint} hint
 * @returns {() => void} Takes it away.
 */
export function showHint(stage, { move, reason, level }) {
  const { text, elements } = stage.pointAt(move);
  for (const element of elements) element?.setAttribute("data-hinted", "");
  const caveat = level !== "strong" && el("small", {}, ` ${say("hints.stand_in")}`);
  const hideNote = showNote(stage, el("strong", {}, text), ` · ${word(reason)}`, caveat);
  // Once the player starts on a move, the prompt underneath has more to say.
  stage.root.addEventListener("click", hideNote, { once: true });
  return () => {
    hideNote();
    stage.root.removeEventListener("click", hideNote);
    for (const element of elements) element?.removeAttribute("data-hinted");
  };
}

/**
 * @param {Stage} stage
 * @param {import("../../ui/dom.js").Child[]} words
 * @returns {() => void} Takes it away.
 */
export function showNote(stage, ...words) {
  const note = el("div", { class: "coach-note" }, words);
  stage.dismissRefusal();
  stage.table.statusLine.append(note);
  return () => note.remove();
}
