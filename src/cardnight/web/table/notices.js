/** One notice at a time, in the top bar, where it neither covers nor moves the game. */

import { el, fill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { textButton } from "../ui/widgets.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {{label: string, run: () => unknown}} [action]
 * @property {() => void} [dismiss]
 */

/** The most pressing first. */
const KINDS = /** @type {const} */ (["passing", "event", "minded", "offer"]);
const PASSING_STAYS = 8000;

export function notices() {
  const element = el("div", { class: "bar-notice", "aria-live": "polite" });
  /** @type {Partial<Record<typeof KINDS[number], Notice | null>>} */
  const standing = {};
  let shown = "";
  let timer = 0;

  /**
   * @param {typeof KINDS[number]} kind
   * @param {Notice | null} notice
   */
  function post(kind, notice) {
    standing[kind] = notice;
    const first = KINDS.find((each) => standing[each]);
    const next = first && standing[first];
    if ((next?.text ?? "") === shown) return;
    shown = next?.text ?? "";
    fill(set(element, { "data-kind": first }), next && partsOf(next));
  }

  /**
   * Shows a notice that goes away by itself.
   * @param {string} text
   * @returns {() => void} Takes it away sooner, unless another has replaced it.
   */
  function mention(text) {
    const dismiss = () => post("passing", null);
    clearTimeout(timer);
    timer = setTimeout(dismiss, PASSING_STAYS);
    post("passing", { text, dismiss });
    return () => standing.passing?.dismiss === dismiss && dismiss();
  }

  return { element, post, mention };
}

/** @param {Notice} notice */
function partsOf({ text, action, dismiss }) {
  const close = { class: "button quiet", "aria-label": say("evening.notice.dismiss") };
  return [
    el("p", {}, text),
    action && textButton(action.label, action.run),
    dismiss && el("button", { ...close, type: "button", onclick: dismiss }, icon("close")),
  ];
}
