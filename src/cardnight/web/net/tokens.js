/** Tokens. The server gives each out once, so this browser keeps it. */

import { forget, loadText, savedKeys, saveText } from "../ui/storage.js";

/**
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  saveText(`token.${code}`, token);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function keepHostToken(code, token) {
  saveText(`host.${code}`, token);
}

/** @param {string} code */
export function seatToken(code) {
  return loadText(`token.${code}`);
}

/** @param {string} code */
export function hostToken(code) {
  return loadText(`host.${code}`);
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
  for (const key of savedKeys("")) if (key.endsWith(`.${code}`)) forget(key);
}

/** @param {string} code */
export function noteVisit(code) {
  saveText(`visited.${code}`, String(Date.now()));
}

/** The codes of the tables that this browser has a token for, the last visited first. */
export function knownTables() {
  /** @param {string} code */
  const visited = (code) => Number(loadText(`visited.${code}`));
  const codes = new Set([...savedKeys("token."), ...savedKeys("host.")]);
  return [...codes].sort((one, other) => visited(other) - visited(one));
}
