/** The front page's list of the tables that anyone may join. */

import { request } from "../../net/api.js";
import { knownTables } from "../../net/tokens.js";
import { el } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";

/** @typedef {{code: string, game: string, free: number, names: string[]}} OpenTable */

/** Null if there are none. */
export async function openTables() {
  /** @type {{tables: OpenTable[]}} */
  const { tables } = await request("api/open-tables").catch(() => ({ tables: [] }));
  const known = knownTables();
  const links = tables.filter(({ code }) => !known.includes(code)).map(link);
  if (!links.length) return null;
  return el(
    "nav",
    { class: "unfinished open-tables", "aria-labelledby": "open-title" },
    el("h2", { id: "open-title" }, say("players.open_tables")),
    el("ul", {}, links),
  );
}

/** @param {OpenTable} table */
function link({ code, game, free, names }) {
  const words = [
    el("strong", {}, say(`${game}.title`)),
    el("span", {}, say("players.free_seats", { count: free })),
    el("span", {}, names.length > 0 && say("web.front.with", { names: listOf(names) })),
  ];
  return el("li", {}, el("a", { href: `t/${code}` }, words));
}
