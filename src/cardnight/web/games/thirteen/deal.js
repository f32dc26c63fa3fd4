/** Which cards each seat is dealt: the twin of `games/thirteen/deal.py`, for checking a deal. */

import { DECK } from "../../fairness/shuffler.js";

const HAND_SIZE = 13;
const LOWEST_FIRST = [...DECK.slice(4), ...DECK.slice(0, 4)]; // twos are high

/** @type {import("../../fairness/shuffler.js").Dealing["hands"]} */
export function hands(shuffle, players) {
  const drawn = shuffle(DECK, "cut 1").slice(0, players);
  const heights = drawn.map((card) => LOWEST_FIRST.indexOf(card));
  const dealer = heights.indexOf(Math.min(...heights));
  const dealt = shuffle(DECK, "deal").slice(0, HAND_SIZE * players);
  return drawn.map((_, seat) => dealt.filter((_, turn) => (dealer + 1 + turn) % players === seat));
}
