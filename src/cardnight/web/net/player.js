/**
 * This browser's player, whose token is in a cookie that no script can read.
 *
 * @typedef {object} Player
 * @property {string} id
 * @property {string | null} name
 * @property {string[]} shows
 * @property {boolean} banned
 * @property {Record<string, Rating>} ratings
 *
 * @typedef {{rating: number, games: number, provisional: boolean, level: string}} Rating
 */

import { loadText, savedKeys, saveText } from "../ui/storage.js";
import { ask, request } from "./api.js";
import { offers } from "./features.js";
import { oneAtATime } from "./in-turn.js";
import { seatToken } from "./tokens.js";

const SEATS_AT_ONCE = 100;

// Two requests at once might each make a player.
const inTurn = oneAtATime();

/**
 * Makes the player if there is none, and gives them the seats whose tokens this browser holds.
 * @param {string} [code]  Of a table whose token may not be in storage.
 * @returns {Promise<Player>}
 */
export function enrol(code) {
  return inTurn(() => claimSeats(code));
}

/**
 * Whoever sits down has a player. Play goes on without one, and a later visit tries again.
 * @param {string} code
 */
export function enrolAt(code) {
  if (offers("players") && unclaimed(code).length) enrol(code).catch(console.warn);
}

/** @returns {Promise<Player | null>} Null for a browser that has played no game. */
export async function currentPlayer() {
  return unclaimed().length ? enrol() : (await request("api/session")).player;
}

/** @param {string} [code] */
async function claimSeats(code) {
  for (;;) {
    const waiting = unclaimed(code);
    const seats = waiting.slice(0, SEATS_AT_ONCE);
    const { player } = await ask("PUT", "api/session", { name: loadText("name"), seats });
    for (const seat of seats) saveText(`claimed.${seat.code}`, markOf(seat.token));
    if (seats.length === waiting.length) return player;
  }
}

/** @param {string} [also] */
function unclaimed(also) {
  const codes = new Set([...savedKeys("token."), ...(also ? [also] : [])]);
  return [...codes].flatMap((code) => {
    const token = seatToken(code);
    return token && loadText(`claimed.${code}`) !== markOf(token) ? { code, token } : [];
  });
}

/**
 * Enough of a token to tell that a seat has been taken afresh.
 * @param {string} token
 */
function markOf(token) {
  return token.slice(0, 6);
}
