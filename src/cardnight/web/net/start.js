/**
 * Starts a game before its table's page is open.
 *
 * @typedef {object} GameRequest  What is left out takes the game's default.
 * @property {string} game
 * @property {number} players
 * @property {string} level
 * @property {Record<string, import("../table/screen.js").Choice>} [rules]
 * @property {Partial<import("../table/screen.js").TableSettings>} [house]
 */

import { post } from "./api.js";
import { keepToken, tokenFor } from "./tokens.js";

/**
 * Makes a table, sits down, fills the other seats with bots, and deals.
 * @param {GameRequest} wanted
 * @returns {Promise<string>} The table's code.
 */
export async function startAgainstBots({ level, ...table }) {
  const { code, host_token: host } = await post("api/tables", table);
  const { token } = await post(`api/tables/${code}/seats`, {}, host);
  keepToken(code, token);
  const bots = Array.from({ length: table.players - 1 }, () => ({ bot: level }));
  await Promise.all(bots.map((bot) => post(`api/tables/${code}/seats`, bot, host)));
  await startDeal(code, [token]);
  return code;
}

/**
 * Starts a table's first deal, once this device's seats have had their part in the shuffle.
 * @param {string} code
 * @param {string[]} tokens
 */
export async function startDeal(code, tokens) {
  // A deal without them is still a deal, and the end screen says what could not be checked.
  await import("../fairness/contributions.js")
    .then(({ contributeAhead }) => contributeAhead(code, tokens))
    .catch(console.warn);
  return post(`api/tables/${code}/start`, {}, tokenFor(code));
}
