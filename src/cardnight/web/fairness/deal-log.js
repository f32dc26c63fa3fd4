/**
 * What this browser saw of each deal. Its tabs share the notes, and they outlast a reload.
 *
 * @typedef {object} Note
 * @property {number} version
 * @property {number} begun  When, so that the oldest can go.
 * @property {string} [commitment]  The first one shown while the secret was still hidden.
 * @property {boolean} [changed]  Another was shown later.
 * @property {number[]} [bots]  The seats that bots held both before the deal and during it.
 * @property {Record<string, Part>} parts  One for each token that this browser holds.
 *
 * @typedef {object} Part
 * @property {string} [contribution]
 * @property {boolean} [accepted]
 * @property {{seat: number, seq: number, hand: string[]}} [shown]  The first view of the deal.
 */

import { forget, loadJson, loadText, savedKeys, saveText } from "../ui/storage.js";

const VERSION = 1;
const MOST_NOTES = 50;
const PREFIX = "deal.";

/** @type {(() => void) | undefined} */
let follower;

/**
 * @param {string} code
 * @param {number} deal
 * @returns {Note}
 */
export function noteOf(code, deal) {
  return read(keyOf(code, deal)) ?? { version: VERSION, begun: Date.now(), parts: {} };
}

/**
 * @param {string} code
 * @param {number} deal
 * @param {(note: Note) => void} change
 */
export function amend(code, deal, change) {
  const key = keyOf(code, deal);
  const note = noteOf(code, deal);
  change(note);
  const [before, after] = [loadText(key), JSON.stringify(note)];
  if (after === before) return note;
  if (before === null) makeRoom();
  saveText(key, after);
  follower?.();
  return note;
}

/**
 * The part of a note that belongs to a token, and so follows its player from seat to seat.
 * @param {Note} note
 * @param {string} token
 */
export function partOf(note, token) {
  // Enough to tell tokens apart, and too little to open a seat.
  const name = token.slice(-8);
  note.parts[name] ??= {};
  return note.parts[name];
}

/**
 * Calls `callback` after each change, in place of the one given before.
 * @param {() => void} callback
 */
export function followNotes(callback) {
  follower = callback;
}

/**
 * @param {string} code
 * @param {number} deal
 */
function keyOf(code, deal) {
  return `${PREFIX}${deal}.${code}`;
}

/**
 * @param {string} key
 * @returns {Note | null}
 */
function read(key) {
  const note = loadJson(key);
  return note?.version === VERSION && note.parts ? note : null;
}

function makeRoom() {
  const newestFirst = savedKeys(PREFIX)
    .map((rest) => ({ key: PREFIX + rest, begun: read(PREFIX + rest)?.begun ?? 0 }))
    .sort((one, other) => other.begun - one.begun);
  for (const { key } of newestFirst.slice(MOST_NOTES - 1)) forget(key);
}
