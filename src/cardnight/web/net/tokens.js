/** Tokens. The server gives each out once, so this browser keeps it. */

import { forget, keep, kept, keptUnder } from "../ui/storage.js";

/**
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  keep(`token.${code}`, token);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function keepHostToken(code, token) {
  keep(`host.${code}`, token);
}

/** @param {string} code */
export function seatToken(code) {
  return kept(`token.${code}`);
}

/** @param {string} code */
export function hostToken(code) {
  return kept(`host.${code}`);
}

/** @param {string} code */
export function tokenFor(code) {
  return seatToken(code) ?? hostToken(code);
}

/** @param {string} code */
export function forgetSeat(code) {
  forget(`token.${code}`);
}

/** @param {string} code */
export function forgetTable(code) {
  for (const key of keptUnder("")) if (key.endsWith(`.${code}`)) forget(key);
}

/** @param {string} code */
export function noteVisit(code) {
  keep(`visited.${code}`, String(Date.now()));
}

/** The codes of the tables that this browser has a token for, the last visited first. */
export function knownTables() {
  /** @param {string} code */
  const visited = (code) => Number(kept(`visited.${code}`));
  const codes = new Set([...keptUnder("token."), ...keptUnder("host.")]);
  return [...codes].sort((one, other) => visited(other) - visited(one));
}
