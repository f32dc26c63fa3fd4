/** What the pages about players share. */

import { explain, loadPhrases } from "../../net/api.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { refusalLine, showDialog, textButton } from "../../ui/widgets.js";
import { loadLayout, showLayout } from "../rules/layout.js";

/** @import { Child } from "../../ui/dom.js" */

export function loadFrame() {
  // A page that Back brings from the browser's cache would show an old rating, or an old search.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return Promise.all([
    loadPhrases("progress"),
    loadLayout(),
    loadStylesheet("pages/players/style.css"),
  ]);
}

/**
 * Shows a page, or else why its content cannot be had.
 * @param {string} title
 * @param {() => Promise<Child[]>} content
 */
export async function showFrame(title, content) {
  const parts = await content().catch((error) => [refusalLine(explain(error))]);
  showLayout(title, el("div", { class: "players" }, parts));
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function panel(title, ...content) {
  return el("section", { class: "players-panel" }, el("h2", {}, title), ...content);
}

/** @param {string} text */
export function note(text) {
  return el("p", { class: "players-note" }, text);
}

/**
 * A button that makes a request, over the line for its refusal.
 * @param {string} label
 * @param {() => Promise<unknown>} request
 */
export function action(label, request) {
  const { refusal, attempt } = buttonRequests();
  const button = textButton(label, () => attempt(button, request));
  return el("div", { class: "players-action" }, button, refusal);
}

/**
 * Likewise, for what cannot be undone. It asks first, with the focus on the way out.
 * @param {string} label
 * @param {{warning: string, confirm: string}} words
 * @param {() => Promise<unknown>} request
 */
export function weightyAction(label, { warning, confirm }, request) {
  const open = textButton(label, () => {
    const dialog = el("dialog", { class: "players-confirm", "aria-label": label });
    const cancel = textButton(say("progress.cancel"), () => dialog.close());
    const go = action(confirm, () => request().then(() => dialog.close()));
    showDialog(fill(dialog, el("p", {}, warning), cancel, go));
  });
  return el("div", { class: "players-action" }, open);
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows  The first cell of each is its heading.
 */
export function grid(headings, rows) {
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const body = rows.map(([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, first),
      rest.map((cell) => el("td", {}, cell)),
    ),
  );
  return el("table", { class: "players-grid" }, el("thead", {}, head), el("tbody", {}, body));
}

/** @param {string | null} name */
export function nameOrNobody(name) {
  return name ?? say("progress.nameless");
}

/** @param {string} level */
export function botName(level) {
  return say("progress.bot", { level: say(`web.level.${level}`) });
}

/**
 * @param {number} date  In Unix time.
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function dateText(date, options = { dateStyle: "medium" }) {
  const { lang } = document.documentElement;
  // The browser's own variant of the language knows whether the day comes before the month.
  const locale = navigator.languages.find((each) => each.startsWith(lang)) ?? lang;
  return new Date(1000 * date).toLocaleString(locale, options);
}
