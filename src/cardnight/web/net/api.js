/** The server's HTTP routes. */

import { say, word } from "../shell/phrases.js";
import { keepToken, tokenFor } from "./tokens.js";

/**
 * @typedef {import("../shell/screen.js").GameInfo} GameInfo
 * @typedef {{games: GameInfo[], levels: string[], languages: string[]}} Catalogue
 *
 * @typedef {object} Wish  What is left out takes the game's default.
 * @property {string} game
 * @property {number} players
 * @property {string} level
 * @property {Record<string, import("../shell/screen.js").Choice>} [rules]
 */

const PATIENCE = 15_000;

/** The server said no. The message is worded for the player. */
class Refusal extends Error {}

/** @returns {Promise<Catalogue>} */
export function getCatalogue() {
  return request("api/games");
}

/**
 * @param {string} language
 * @returns {Promise<Record<string, string>>}
 */
export function getPhrases(language) {
  return request(`api/phrases/${language}`);
}

/**
 * Makes a table, sits down, fills the other seats with bots, and deals.
 * @param {Wish} wish
 * @returns {Promise<string>} The table's code.
 */
export async function startAgainstBots({ level, ...table }) {
  const { code, host_token: host } = await post("api/tables", table);
  const { token } = await post(`api/tables/${code}/seats`, {}, host);
  keepToken(code, token);
  const bots = Array.from({ length: table.players - 1 }, () => ({ bot: level }));
  await Promise.all(bots.map((bot) => post(`api/tables/${code}/seats`, bot, host)));
  await deal(code);
  return code;
}

/** @param {string} code */
export function deal(code) {
  return post(`api/tables/${code}/start`, {}, tokenFor(code));
}

/**
 * Why a request failed, for the player.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Refusal ? error.message : say("web.trouble.unreachable");
}

/**
 * @param {string} url
 * @param {object} body
 * @param {string | null} [token]
 */
function post(url, body, token) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return request(url, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function request(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE) });
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Refusal(answer.phrase ? word(answer.phrase) : answer.message);
  return answer;
}
