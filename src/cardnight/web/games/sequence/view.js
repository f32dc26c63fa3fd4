/**
 * Sequence as the server sends it.
 *
 * @typedef {"blue" | "green" | "red"} Colour
 * @typedef {"two_eyed" | "one_eyed"} Jack
 * @typedef {{team: Colour, spaces: string[]}} Sequence
 *
 * @typedef {object} StaticData
 * @property {{space: string, card: string | null}[][]} board
 * @property {Record<string, Jack | undefined>} jacks
 *
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {{sequences_to_win: number, jacks: boolean}} rules
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {any[]} events
 * @property {Colour[]} teams
 * @property {Record<string, Colour | undefined>} chips
 * @property {string[]} locked
 * @property {Sequence[]} sequences
 * @property {{kind: string, space: string, team?: Colour} | null} last_move
 * @property {string[]} discards
 * @property {number} draw_size
 * @property {string[]} dead
 * @property {Record<string, string[]>} targets
 */

/** @param {View} view */
export function coloursIn(view) {
  return [...new Set(view.teams)];
}

/**
 * @param {View} view
 * @param {Colour} colour
 */
export function seatsOf(view, colour) {
  return [...view.teams.keys()].filter((seat) => view.teams[seat] === colour);
}

/**
 * @param {View} view
 * @param {Colour} colour
 */
export function sequenceCount(view, colour) {
  return view.sequences.filter(({ team }) => team === colour).length;
}

/**
 * The legal ways to play a card on a space: one, or one for each five that could be locked.
 * @param {View} view
 * @param {string | undefined} card
 * @param {string | undefined} space
 */
export function playsOf(view, card, space) {
  return view.legal.filter((move) => move.split(" ")[0] === `${card}@${space}`);
}

/**
 * The ends of the five that a play locks; none if it offers no choice.
 * @param {string} play
 */
export function endsOf(play) {
  return play.split(" ")[1]?.split("-") ?? [];
}

/** @param {View} view */
export function tallyOf({ discards, rules }) {
  return { ranks: `23456789TQKA${rules.jacks ? "J" : ""}`, copies: 2, played: discards };
}
