/** The frame that the rules page and the judge share: content, with options beside or above. */

import { el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";

export const loadLayout = () => loadStylesheet("pages/rules/layout.css");

/**
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function showLayout(title, ...parts) {
  const label = say("web.table.all_games");
  const home = el("a", { class: "button quiet", href: "./", "aria-label": label }, icon("back"));
  const header = el("header", {}, home, el("h1", {}, title));
  document.title = say("web.table.title", { game: title });
  fill(document.body, el("main", { class: "reference" }, header, parts));
}

/**
 * Folded away where it has no column of its own.
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {() => unknown} onchange
 */
export function optionsFold(title, fields, onchange) {
  const open = matchMedia("(width >= 52rem)").matches;
  return el(
    "details",
    { class: "reference-options", open, onchange },
    el("summary", {}, title),
    el("div", {}, fields),
  );
}
