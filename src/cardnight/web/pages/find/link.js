/** A search starts only after a press on this site, since to walk away from one loses a game. */

import { el } from "../../ui/dom.js";
import { isWindowMarked, markWindow } from "../../ui/storage.js";

/**
 * @param {string} path  "speed", or "speed?bots".
 * @param {string} className
 * @param {import("../../ui/dom.js").Child[]} content
 */
export function searchLink(path, className, ...content) {
  const onclick = () => markWindow("search", true);
  return el("a", { class: className, href: `find/${path}`, onclick }, content);
}

/** True once. */
export function cameBySearchLink() {
  const came = isWindowMarked("search");
  markWindow("search", false);
  return came;
}
