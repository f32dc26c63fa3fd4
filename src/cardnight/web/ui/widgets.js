/** Small pieces that many pages are made of: buttons, refusals, dialogs and notices. */

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./phrases.js";

/**
 * @param {string} text
 * @param {() => unknown} [onclick]
 */
export function textButton(text, onclick) {
  return el("button", { class: "button", type: "button", onclick }, text);
}

/**
 * Where a refusal is shown and read out.
 * @param {string} [text]
 */
export function refusalLine(text) {
  return el("p", { class: "refusal", role: "alert" }, text);
}

/** @param {HTMLDialogElement} dialog */
export function closeButton(dialog) {
  const attributes = { class: "button quiet", type: "button", onclick: () => dialog.close() };
  return el("button", { ...attributes, "aria-label": say("web.options.close") }, icon("close"));
}

/**
 * A dialog that a press outside it closes. Safari has no `closedby`.
 * @param {import("./dom.js").Attributes} attributes
 * @param {import("./dom.js").Child[]} children
 */
export function dismissibleDialog(attributes, ...children) {
  const dialog = el("dialog", attributes, children);
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y, target }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    beganOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (beganOutside && target === dialog) dialog.close();
  });
  return dialog;
}

/**
 * Opens a dialog that is in the page only until it closes.
 * @param {HTMLDialogElement} dialog
 */
export function showDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Replaces the page with a few words and the way home.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showNotice(title, ...content) {
  const home = el("a", { class: "button primary", href: "./" }, say("web.table.all_games"));
  fill(document.body, el("main", { class: "notice" }, el("h1", {}, title), content, home));
}
