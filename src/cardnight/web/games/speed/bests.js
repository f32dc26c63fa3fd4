/**
 * The quickest win at each kind of table, kept in this browser.
 *
 * @typedef {{milliseconds: number, deal: string, wins: number}} Best  `deal` is a commitment.
 * @typedef {object} Book
 * @property {number} version
 * @property {Record<string, Best>} bests  By `contestOf`.
 * @property {[deal: string, contest: string][]} counted  The latest wins, so that none counts twice.
 */

import { loadJson, saveJson } from "../../ui/storage.js";

const NAME = "speed-bests";
const VERSION = 1;
const WINS_REMEMBERED = 100;

/**
 * What a game is measured against, or null unless it was dealt, played with no hint, and every
 * rival is a like bot.
 * @param {import("../../table/screen.js").TableInfo} info
 */
export function opponentAt({ seat, seats, house, from_setup: arranged }) {
  const levels = new Set(seats.filter((_, each) => each !== seat).map((sitter) => sitter?.bot));
  const [level] = levels;
  if (seat === null || seats[seat]?.minded || arranged || ![...levels].every(Boolean)) return null;
  if (seats[seat]?.hints) return null;
  if (house.reaction) return String(house.reaction);
  return levels.size === 1 && level ? level : null;
}

/**
 * Times compare only at tables alike. For two with no options, it is the opponent alone: "easy".
 * Otherwise: "easy/3/doubles/jokers".
 * @param {string} opponent  A level, or a reaction time in milliseconds.
 * @param {number} players
 * @param {Record<string, unknown>} rules
 */
export function contestOf(opponent, players, rules) {
  const options = Object.keys(rules).filter((name) => rules[name]);
  return players === 2 && !options.length
    ? opponent
    : [opponent, players, ...options.sort()].join("/");
}

/**
 * Counts a win once, and returns the best that it stands against.
 * @param {string} contest
 * @param {string} deal
 * @param {number | null} milliseconds  Null unless the deal was won.
 * @returns {(Best & {contest: string}) | null}
 */
export function bestAfter(contest, deal, milliseconds) {
  const book = readBook();
  if (!book) return null;
  // The table's settings may have changed since.
  const countedAs = book.counted.find(([each]) => each === deal)?.[1];
  if (milliseconds !== null && !countedAs) {
    const old = book.bests[contest];
    const best = old && old.milliseconds <= milliseconds ? old : { milliseconds, deal };
    book.bests[contest] = { ...best, wins: (old?.wins ?? 0) + 1 };
    book.counted.push([deal, contest]);
    saveJson(NAME, { ...book, counted: book.counted.slice(-WINS_REMEMBERED) });
  }
  const best = book.bests[countedAs ?? contest];
  return best ? { ...best, contest: countedAs ?? contest } : null;
}

/** @returns {Book | null} Null if a later version wrote it, so that it is left alone. */
function readBook() {
  const kept = loadJson(NAME);
  if (kept?.version > VERSION) return null;
  const sound = Object.entries(kept?.bests ?? {}).filter(
    ([, best]) => Number.isFinite(best?.milliseconds) && Number.isInteger(best.wins),
  );
  const counted = Array.isArray(kept?.counted) ? kept.counted.filter(Array.isArray) : [];
  return { version: VERSION, bests: Object.fromEntries(sound), counted };
}
