/** The top bar's menu: a sheet that lists entries, and shows the chosen one's panel. */

import { el, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { dismissibleDialog } from "../../ui/widgets.js";

/** @import { Context, Entry, Panel } from "./entries.js" */

/**
 * @param {Entry[]} entries
 * @param {Context} context
 */
export function menu(entries, context) {
  const title = el("h2", { id: "menu-title", tabindex: -1 });
  const back = iconButton("back", "evening.menu.back", () => show(null));
  const close = iconButton("close", "evening.menu.close", () => sheet.close());
  const body = el("div", { class: "menu-body", tabindex: 0 });
  const header = el("header", {}, back, title, close);
  const sheet = dismissibleDialog({ class: "menu", "aria-labelledby": title.id }, header, body);
  const rows = entries.map((entry) => {
    const attributes = { class: "menu-entry", type: "button", onclick: () => choose(entry) };
    return el("button", attributes, say(`evening.menu.${entry.name}`), icon("forward"));
  });
  /** @type {Entry | null} */
  let chosen = null;
  /** @type {Panel | undefined} */
  let panel;

  /** @param {Entry} entry */
  function choose(entry) {
    if (!entry.run) return show(entry);
    sheet.close();
    entry.run(context);
  }

  /** @param {Entry | null} entry */
  function show(entry) {
    chosen = entry;
    panel = entry?.panel?.(context);
    back.hidden = !entry;
    title.textContent = say(`evening.menu.${entry?.name ?? "open"}`);
    fill(body, panel?.element ?? rows);
    update();
    title.focus();
  }

  function update() {
    if (!sheet.open) return;
    const offered = entries.filter((entry) => entry.when?.(context.session) ?? true);
    if (chosen && !offered.includes(chosen)) return show(null);
    for (const [index, row] of rows.entries()) row.hidden = !offered.includes(entries[index]);
    panel?.update?.();
  }

  const button = iconButton("menu", "evening.menu.open", () => {
    sheet.showModal();
    show(null);
  });
  return { button, element: sheet, update };
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => void} onclick
 */
function iconButton(name, label, onclick) {
  const attributes = { class: "button quiet bar-icon", type: "button", "aria-label": say(label) };
  return el("button", { ...attributes, onclick }, icon(name));
}
