/** Which cards each seat is dealt: the twin of `games/speed/deal.py`, for checking a deal. */

import { DECK, handsOffTheTop, JOKER } from "../../fairness/shuffler.js";

const HAND_SIZE = 5;

/** @type {import("../../fairness/shuffler.js").Dealing["hands"]} */
export function hands(shuffle, players, rules) {
  const deck = rules.jokers ? [...DECK, JOKER, JOKER] : DECK;
  const pack = Array.from({ length: Math.ceil(players / 2) }, () => deck).flat();
  return handsOffTheTop(shuffle(pack, "deal"), players, HAND_SIZE);
}
