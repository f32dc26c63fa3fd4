/** Which cards each seat is dealt: the twin of `games/sequence/deal.py`, for checking a deal. */

import { DECK, handsOffTheTop } from "../../fairness/shuffler.js";

/** @type {Record<number, number>} By the number of players. */
const HAND_SIZES = { 2: 7, 3: 6, 4: 6, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3 };

/** @type {import("../../fairness/shuffler.js").Dealing["hands"]} */
export function hands(shuffle, players, rules) {
  const deck = DECK.filter((card) => rules.jacks || card[0] !== "J");
  return handsOffTheTop(shuffle([...deck, ...deck], "deal"), players, HAND_SIZES[players]);
}
