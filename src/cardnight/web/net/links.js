/** Reads the ways to a table: its code, its link, and the private link that moves a seat. */

import { getTable } from "./api.js";
import { keepHostToken, keepToken } from "./tokens.js";

// A Telex keyboard makes "Ư" of W, and a tone mark of an F, J, R or X after a vowel.
const TELEX_TONES = new Map([
  ["\u0300", "F"],
  ["\u0323", "J"],
  ["\u0309", "R"],
  ["\u0303", "X"],
]);

/**
 * Keeps the token in a link's fragment. One that opens nothing must not oust one that does.
 * @param {string} link
 * @param {string} code
 */
export async function takeSeatFrom(link, code) {
  const token = link.match(/#seat=([\w-]+)/)?.[1];
  if (!token) return;
  // Without an answer the token is kept, since the link has already left the address bar.
  const info = await getTable(code, token).catch(() => null);
  if (!info || info.seat !== null) keepToken(code, token);
  else if (info.hosting) keepHostToken(code, token);
}

/**
 * A table's code from what somebody typed or pasted: the code in any letter case and with any
 * spaces or hyphens, or a link. The server decides whether there is such a table.
 * @param {string} typed
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC");
  const linked = text.match(/\/t(?:ournament)?\/([\p{L}\p{N}\p{M}%_-]+)/iu)?.[1];
  // Unlike decodeURIComponent, this never throws.
  const code = new URLSearchParams(`code=${linked ?? ""}`).get("code") || text;
  return code
    .normalize("NFKD")
    .toUpperCase()
    .replaceAll("U\u031b", "W")
    .replace(/[^\p{L}\p{N}]/gu, (mark) => TELEX_TONES.get(mark) ?? "");
}
