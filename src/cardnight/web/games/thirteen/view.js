/**
 * A view of Thirteen as it arrives; `games/thirteen/view.py` has the meanings.
 *
 * @typedef {[seat: number, cards: string[]]} Turn  A pass has no cards.
 *
 * @typedef {{payer: number, payee: number, amount: number}} Payment
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {any[]} events
 * @property {number | null} turn
 * @property {string[]} pile
 * @property {import("../../ui/phrases.js").Phrase | null} pile_name
 * @property {number[]} cards_left
 * @property {Turn[]} plays
 * @property {number[]} passed
 * @property {Turn[][]} history
 * @property {number[]} places
 * @property {string | null} must_include
 * @property {number[]} frozen
 * @property {Payment | null} debt
 * @property {Payment[]} payments
 *
 * @typedef {import("../../table/screen.js").Frame<View>} Frame
 * @typedef {import("../../table/screen.js").Table} Table
 */

export const PASS = "pass";

/** @param {View} view */
export function isYourTurn(view) {
  return view.legal.length > 0;
}

/** @param {View} view */
export function youFroze(view) {
  return view.frozen.some((seat) => seat === view.seat);
}

/** @param {View} view */
export function canOnlyPass(view) {
  return isYourTurn(view) && view.legal.every((move) => move === PASS);
}

/**
 * The cards that have a part in some legal play.
 * @param {View} view
 */
export function usableCards(view) {
  return new Set(view.legal.flatMap((move) => (move === PASS ? [] : move.split(" "))));
}

/**
 * The plays of the pile that was cleared last.
 * @param {View} view
 */
export function lastPile(view) {
  const turns = view.history.at(view.plays.length ? -2 : -1) ?? [];
  return turns.filter(([, cards]) => cards.length);
}

/**
 * @param {View} view
 * @param {string} kind
 */
export function eventOf(view, kind) {
  return view.events.find((event) => event.kind === kind);
}

/** @param {View} view */
export function tallyOf({ history }) {
  return {
    ranks: "3456789TJQKA2",
    copies: 1,
    played: history.flat().flatMap(([, cards]) => cards),
  };
}
