/** The receiving end of the private link that moves a seat to another device. */

import { getTable } from "./api.js";
import { keepHostToken, keepToken } from "./tokens.js";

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
