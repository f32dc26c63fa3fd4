/** The front page's list of the games that this browser can go back to. */

import { getTable, Refusal } from "../../net/api.js";
import { forgetTable, hideTable, knownTables, tokenFor } from "../../net/tokens.js";
import { nameOf } from "../../table/names.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { listOf, say } from "../../ui/phrases.js";

/** @typedef {import("../../table/screen.js").TableInfo} TableInfo */

const MOST_ASKED_ABOUT = 30;
const SHOWN_AT_FIRST = 3;

/** Null if there are none. */
export async function unfinishedGames() {
  const tables = await Promise.all(knownTables().slice(0, MOST_ASKED_ABOUT).map(lookUp));
  const links = tables.flatMap((info) => (info && isYoursToFinish(info) ? [link(info)] : []));
  if (!links.length) return null;
  const older = links.splice(SHOWN_AT_FIRST);
  const more = el("summary", {}, say("web.front.older", { count: older.length }));
  return el(
    "nav",
    { class: "unfinished", "aria-labelledby": "unfinished-title" },
    el("h2", { id: "unfinished-title" }, say("web.front.unfinished")),
    el("ul", {}, links),
    older.length > 0 && el("details", {}, more, el("ul", {}, older)),
  );
}

/** @param {string} code */
async function lookUp(code) {
  try {
    return await getTable(code, tokenFor(code));
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_such_table") forgetTable(code);
    return null;
  }
}

/** @param {TableInfo} info */
function isYoursToFinish({ phase, deal, seat, seats, hosting, house, champions, rated, fixture }) {
  if (fixture) return seat !== null && !fixture.over;
  if (rated) return seat !== null && phase !== "finished";
  const hasCompany = seats.some((sitter, each) => each !== seat && sitter && !sitter.bot);
  const matchGoesOn =
    (house.target || house.deals || house.minutes || deal > 1) && !champions.length;
  return (seat !== null || hosting) && (phase !== "finished" || hasCompany || matchGoesOn);
}

/** @param {TableInfo} info */
function link(info) {
  const names = info.seats.flatMap((sitter, seat) =>
    sitter && seat !== info.seat ? [nameOf(info, seat)] : [],
  );
  const company = names.length
    ? say("web.front.with", { names: listOf(names) })
    : say("web.front.alone");
  const words = [
    el("strong", {}, say(`${info.game}.title`)),
    el("span", {}, info.code),
    el("span", {}, company),
  ];
  const label = say("web.front.remove", { game: say(`${info.game}.title`), code: info.code });
  const attributes = { class: "button quiet", type: "button", "aria-label": label, title: label };
  const remove = el("button", attributes, icon("close"));
  const item = el("li", {}, el("a", { href: `t/${info.code}` }, words), remove);
  remove.addEventListener("click", () => hide(info.code, item));
  return item;
}

/**
 * @param {string} code
 * @param {HTMLElement} item
 */
async function hide(code, item) {
  hideTable(code);
  const list = item.closest("nav");
  item.remove();
  const shorter = await unfinishedGames();
  if (shorter) list?.replaceWith(shorter);
  else list?.remove();
  shorter?.querySelector("a")?.focus();
}
