/** Tokens. The server gives each out once, so this browser keeps it. */

import {
  forget,
  isWindowMarked,
  loadText,
  markWindow,
  savedKeys,
  saveText,
} from "../ui/storage.js";
import { transport } from "./transport.js";

/** @param {"token" | "host"} kind */
function named(kind, code = "") {
  return `${transport.tokenPrefix}${kind}.${code}`;
}

/**
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  setTableWindow(code, false);
  saveText(named("token", code), token);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function keepHostToken(code, token) {
  saveText(named("host", code), token);
}

/** @param {string} code */
export function seatToken(code) {
  return loadText(named("token", code));
}

/** @param {string} code */
export function hostToken(code) {
  return loadText(named("host", code));
}

/** @param {string} code */
export function tokenFor(code) {
  return (isTableWindow(code) ? null : seatToken(code)) ?? hostToken(code);
}

/**
 * A window that shows the table to the room never uses a seat that another window has taken.
 * @param {string} code
 * @param {boolean} isTable
 */
export function setTableWindow(code, isTable) {
  markWindow(`table.${code}`, isTable);
}

/** @param {string} code */
export function isTableWindow(code) {
  return isWindowMarked(`table.${code}`);
}

/**
 * Notes whether the seat's token is still only a request for one.
 * @param {string} code
 * @param {boolean} waiting
 */
export function setClaiming(code, waiting) {
  if (waiting) saveText(`claiming.${code}`, "yes");
  else forget(`claiming.${code}`);
}

/** @param {string} code */
export function isClaiming(code) {
  return loadText(`claiming.${code}`) !== null;
}

/** @param {string} code */
export function forgetSeat(code) {
  forget(named("token", code));
  setClaiming(code, false);
}

/** @param {string} code */
export function forgetTable(code) {
  for (const key of savedKeys("")) if (key.endsWith(`.${code}`)) forget(key);
}

/** @param {string} code */
export function noteVisit(code) {
  saveText(`visited.${code}`, String(Date.now()));
  forget(`hidden.${code}`);
}

/**
 * Keeps a table out of `knownTables` until its next visit. Its seat is not lost.
 * @param {string} code
 */
export function hideTable(code) {
  saveText(`hidden.${code}`, "yes");
}

/** The codes of the tables that this browser has a token for, the last visited first. */
export function knownTables() {
  /** @param {string} code */
  const visited = (code) => Number(loadText(`visited.${code}`));
  const codes = new Set([...savedKeys(named("token")), ...savedKeys(named("host"))]);
  for (const code of savedKeys("hidden.")) codes.delete(code);
  return [...codes].sort((one, other) => visited(other) - visited(one));
}
