/** The server's HTTP routes. */

import { addPhrases, say, word } from "../ui/phrases.js";
import { hostToken, keepHostToken, keepToken, setClaiming } from "./tokens.js";
import { transport } from "./transport.js";

/**
 * @typedef {import("../table/screen.js").GameInfo} GameInfo
 * @typedef {{games: GameInfo[], levels: string[], languages: string[], reactions: Reactions,
 *   public_play: boolean, features: import("./features.js").Feature[]}} Catalogue
 * @typedef {Record<string, number>} Reactions  Each level's median, in milliseconds.
 */

const PATIENCE = 15_000;

/** The server said no. The message is worded for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} [code]
   */
  constructor(message, code = null) {
    super(message);
    this.code = code;
  }
}

/** @returns {Promise<Catalogue>} */
export function getCatalogue() {
  return request("api/games");
}

/**
 * @param {GameInfo[]} games
 * @param {string} name  One that the server has given.
 */
export function gameNamed(games, name) {
  return /** @type {GameInfo} */ (games.find((game) => game.name === name));
}

/**
 * @param {string} name  A language, or a language and a part: "vi.lessons".
 * @returns {Promise<Record<string, string>>}
 */
export function getPhrases(name) {
  return request(new URL(`../phrases/${name}.json`, import.meta.url).href);
}

/**
 * Fetches the files of phrases that the first page does without, such as "lessons".
 * @param {string[]} parts
 */
export async function loadPhrases(...parts) {
  const { lang } = document.documentElement;
  await Promise.all(parts.map((part) => getPhrases(`${lang}.${part}`).then(addPhrases)));
}

/**
 * Makes an empty table, which this browser hosts.
 * @param {{game: string, players?: number, rules?: object, house?: object}} wanted
 * @returns {Promise<string>} The table's code.
 */
export async function openTable(wanted) {
  const { code, host_token: token } = await post("api/tables", wanted);
  keepHostToken(code, token);
  return code;
}

/**
 * @param {string} code
 * @param {string | null} [token]
 * @returns {Promise<import("../table/screen.js").TableInfo>}
 */
export function getTable(code, token) {
  return request(`api/tables/${encodeURIComponent(code)}`, { headers: headersFor(token) });
}

/**
 * @param {string} code
 * @param {"tables" | "tournaments"} [kind]
 * @returns {Promise<{url: string, reachable: boolean}>}
 */
export function getInvite(code, kind = "tables") {
  return request(`api/${kind}/${code}/invite`);
}

/**
 * @param {string} code
 * @param {string} name
 */
export async function sit(code, name) {
  keepToken(code, (await post(`api/tables/${code}/seats`, { name }, hostToken(code))).token);
}

/**
 * Asks for the seat of a bot or of someone away. The token opens it once a host agrees.
 * @param {string} code
 * @param {number} seat
 * @param {string} name
 * @param {boolean} admit  The asker hosts, so need not wait.
 */
export async function claim(code, seat, name, admit) {
  const { token } = await post(`api/tables/${code}/claims`, { seat, name, admit }, hostToken(code));
  keepToken(code, token);
  setClaiming(code, !admit);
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
export function post(url, body, token) {
  return ask("POST", url, body, token);
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @param {string | null} [token]
 */
export function ask(method, url, body, token) {
  return request(url, { method, headers: headersFor(token), body: JSON.stringify(body) });
}

/** @param {string | null} [token] */
function headersFor(token) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Cardnight-Token", token);
  return headers;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const response = await send(url, { signal: AbortSignal.timeout(PATIENCE), ...options });
  return response.status === 204 ? null : response.json();
}

/**
 * Like `fetch`, but throws what the server refuses.
 * @param {string} url
 * @param {RequestInit} options
 */
export async function send(url, options) {
  const response = await transport.fetch(url, options);
  if (response.ok) return response;
  const { phrase, message, code } = await response.json();
  throw new Refusal(phrase ? word(phrase) : message, code);
}

/** @param {Response} response  A file to download. */
export function fileNameOf(response) {
  return response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
}
