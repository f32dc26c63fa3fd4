/**
 * Speed's view as it arrives (see `games/speed/view.py`), and its plays.
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {{doubles: boolean, sequences: boolean, jokers: boolean}} rules
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {any[]} events
 * @property {string[]} tops
 * @property {number[]} cards_left
 * @property {number[]} draw
 * @property {number[]} side
 * @property {Record<string, string[]>} fits
 * @property {boolean} stuck
 * @property {{seat: number, pile: number} | null} catchable
 *
 * @typedef {import("../../table/screen.js").Frame<View>} Frame
 * @typedef {{cards: string[], pile: number}} Play
 */

export const HAND_SIZE = 5;

/**
 * @param {View} view
 * @returns {Play[]}
 */
export function legalPlays(view) {
  return playsAmong(view.legal);
}

/**
 * The play that the server is pointing out, if any.
 * @param {Frame} frame
 * @returns {Play | undefined}
 */
export function nudgedPlay({ nudge }) {
  return playsAmong([nudge?.move ?? ""])[0];
}

/** @param {string[]} moves */
export function playsAmong(moves) {
  return moves
    .map((move) => move.split("@"))
    .filter((parts) => parts.length === 2)
    .map(([cards, pile]) => ({ cards: cards.split(" "), pile: Number(pile) }));
}

/** @param {Play} play */
export function notation({ cards, pile }) {
  return `${cards.join(" ")}@${pile}`;
}
