/** The order in which the hand is laid out. It has no bearing on a move. */

/**
 * A view lists the hand lowest card first, and that is the order shown.
 * @param {string[]} hand
 * @returns {string[]}  From left to right.
 */
export function arranged(hand) {
  return [...hand];
}
