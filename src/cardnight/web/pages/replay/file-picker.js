/** The page that asks for a record. */

import { cardFace } from "../../cards/card.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { refusalLine } from "../../ui/widgets.js";

/**
 * @param {{title: string, about: string}} words
 * @param {(record: File) => void} open
 */
export function filePicker({ title, about }, open) {
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const [record] = picker.files ?? [];
    // Emptied, so that the same file can be chosen again once it is mended.
    picker.value = "";
    if (record) open(record);
  });
  const choose = { class: "button primary", type: "button", onclick: () => picker.click() };
  const refusal = refusalLine();
  const element = el(
    "main",
    { class: "replay-opener" },
    el("a", { class: "button quiet", href: "./" }, icon("back"), say("web.table.all_games")),
    el(
      "div",
      { class: "replay-drop felt" },
      el("div", { class: "replay-fan", "aria-hidden": true }, ["JC", "QD", "KS"].map(cardFace)),
      el("h1", {}, title),
      el("p", {}, about),
      el("button", choose, say("replay.open.choose")),
      el("p", { class: "replay-hint" }, say("replay.open.drop")),
      picker,
    ),
    refusal,
  );
  return { element, refusal };
}

/**
 * Takes a file that is dropped anywhere on the page.
 * @param {(record: File) => void} open
 */
export function acceptDrops(open) {
  const light = (/** @type {boolean} */ on) => document.body.toggleAttribute("data-dropping", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    light(true);
  });
  addEventListener("dragleave", () => light(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    light(false);
    const [record] = event.dataTransfer?.files ?? [];
    if (record) open(record);
  });
}
