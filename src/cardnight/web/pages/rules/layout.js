/** The frame of the pages that are read: content, with any options beside or above. */

import { keepChoices } from "../../lobby/kept-choices.js";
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
 * Folded away where it has no column of its own. Both pages keep one set of choices for a game.
 * @param {string} title
 * @param {string} game
 * @param {Record<string, import("../../lobby/kept-choices.js").Field>} fields
 * @param {() => unknown} update
 * @param {HTMLElement} [footer]
 */
export function optionsFold(title, game, fields, update, footer) {
  const open = matchMedia("(width >= 52rem)").matches;
  const changed = keepChoices(`rules.${game}`, fields);
  const summary = el("summary");

  function summarise() {
    const count = changed();
    fill(summary, count ? say("web.options.changed", { title, count }) : title);
  }

  function onchange() {
    summarise();
    update();
  }

  summarise();
  const elements = Object.values(fields).map(({ element }) => element);
  return el(
    "details",
    { class: "reference-options", open, onchange },
    summary,
    el("div", {}, elements, footer),
  );
}
