/**
 * A tournament's routes, the tokens that this browser keeps for it, and the way to each new table.
 *
 * @typedef {object} Report
 * @property {string} code
 * @property {Plan} plan
 * @property {string | null} season
 * @property {number} round
 * @property {boolean} playing
 * @property {boolean} paused
 * @property {boolean} finished
 * @property {Entrant[]} entrants
 * @property {RoundTable[]} tables
 * @property {Standing[]} standings
 * @property {boolean} organising
 * @property {number | null} entrant
 * @property {{code: string, token: string} | null} table
 *
 * @typedef {{game: string, name: string | null, rules: Record<string, any>, rounds: number,
 *   deals: number | null, minutes: number | null, duplicate: boolean, pairs: boolean,
 *   season: string | null}} Plan
 * @typedef {{id: number, name: string | null, sits_out: boolean, partner: number | null,
 *   correction: number, reason: string | null}} Entrant
 * @typedef {{code: string, seats: (number | null)[], deals: number, done: boolean,
 *   ended: boolean}} RoundTable
 * @typedef {{place: number, name: string | null, entrants: number[], points: number, wins: number,
 *   opponents: number, correction: number, reason: string | null}} Standing
 *
 * @typedef {object} Kept
 * @property {string} [organiser]  A token.
 * @property {string} [entrant]  A token.
 * @property {string} [table]  The last that this browser was taken to.
 * @property {number} [since]
 */

import { loadJson, savedKeys, saveJson } from "../ui/storage.js";
import { ask, Refusal } from "./api.js";
import { keepToken } from "./tokens.js";

const VERSION = 1;
const ASK_EVERY = 2000;

/**
 * @param {string} code
 * @returns {Kept}
 */
export function keptFor(code) {
  const stored = loadJson(`tournament.${code}`);
  return stored?.version === VERSION ? stored : {};
}

/**
 * @param {string} code
 * @param {Kept} changes
 */
export function keepFor(code, changes) {
  const kept = { since: Date.now(), ...keptFor(code), ...changes };
  saveJson(`tournament.${code}`, { ...kept, version: VERSION });
}

/** Those that this browser organises or has entered, the newest first. */
export function knownTournaments() {
  /** @param {string} code */
  const since = (code) => keptFor(code).since ?? 0;
  return savedKeys("tournament.").sort((one, other) => since(other) - since(one));
}

/**
 * @param {string} code
 * @param {string | null} [token]
 * @returns {Promise<Report>}
 */
export function getTournament(code, token = keptFor(code).entrant) {
  return ask("GET", `api/tournaments/${encodeURIComponent(code)}`, undefined, token);
}

/**
 * Asks again and again, through any outage, while the page is in sight. Each answer is the latest.
 * @param {string} code
 * @param {(report: Report) => void} show
 * @param {(error: unknown) => void} [onTrouble]
 * @returns {() => Promise<void>} Asks at once.
 */
export function follow(code, show, onTrouble) {
  let [timer, asked] = [0, 0];

  async function look() {
    const turn = ++asked;
    clearTimeout(timer);
    const outcome = await getTournament(code).catch((error) => ({ error }));
    if (turn !== asked) return;
    if ("error" in outcome) onTrouble?.(outcome.error);
    else show(outcome);
    const error = "error" in outcome && outcome.error;
    const isGone = error instanceof Refusal && error.code === "no_such_tournament";
    if (!(isGone || document.hidden)) timer = setTimeout(look, ASK_EVERY);
  }

  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
  return look;
}

/**
 * Only once for each table, so that its player can come back to the standings.
 * @param {Report} report
 */
export function goToNewTable({ code, table, tables }) {
  if (!table) return;
  keepToken(table.code, table.token);
  const isOver = tables.some((each) => each.code === table.code && each.done);
  if (isOver || keptFor(code).table === table.code) return;
  keepFor(code, { table: table.code });
  location.assign(new URL(`t/${table.code}`, document.baseURI));
}

/**
 * From a table where play is over. The token of a seat there is its entrant's.
 * @param {string} code
 * @param {string} token
 */
export function awaitNextRound(code, token) {
  if (!keptFor(code).entrant) keepFor(code, { entrant: token });
  follow(code, goToNewTable);
}
