/**
 * The twin of `core/proof.py` and `core/shuffler.py`, so that a deal is checked without the
 * server's help. `docs/fair-play.md` spells out the method.
 *
 * @typedef {(cards: string[], label: string) => string[]} Shuffle  The new order, top first.
 *
 * @typedef {object} Dealing  What `games/NAME/dealing.js` exports.
 * @property {(shuffle: Shuffle, players: number, rules: any) => string[][]} hands
 *   Each seat's opening hand, in any order.
 */

import { fromHex, toHex } from "./hex.js";
import { sha256 } from "./sha256.js";

const WORD_VALUES = 2 ** 32;

export const JOKER = "JK";
export const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."SCDH"].map((suit) => rank + suit));
const DECK_ORDER = [...DECK, JOKER];

/** @param {string} secret */
export function commitmentTo(secret) {
  return toHex(sha256(fromHex(secret)));
}

/**
 * @param {string} secret
 * @param {string[]} contributions  By seat; empty for a seat that gave none.
 */
export function dealKey(secret, contributions) {
  return sha256(bytesOf([secret, ...contributions].join(":")));
}

/**
 * @param {Uint8Array} key
 * @returns {Shuffle}
 */
export function shuffler(key) {
  return (cards, label) => {
    const order = inDeckOrder(cards);
    const stream = words(key, label);
    for (let last = order.length - 1; last > 0; last--) {
      const chosen = below(last + 1, stream);
      [order[last], order[chosen]] = [order[chosen], order[last]];
    }
    return order;
  };
}

/** @param {string[]} cards */
export function inDeckOrder(cards) {
  return [...cards].sort((one, other) => DECK_ORDER.indexOf(one) - DECK_ORDER.indexOf(other));
}

/**
 * Whole hands off the top, in seat order.
 * @param {string[]} cards
 * @param {number} players
 * @param {number} size
 */
export function handsOffTheTop(cards, players, size) {
  return Array.from({ length: players }, (_, seat) => cards.slice(seat * size, (seat + 1) * size));
}

/**
 * @param {number} choices
 * @param {Iterator<number, never>} stream
 */
export function below(choices, stream) {
  // Words past the last whole multiple would favour the first cards.
  const limit = WORD_VALUES - (WORD_VALUES % choices);
  for (;;) {
    const word = stream.next().value;
    if (word < limit) return word % choices;
  }
}

/**
 * @param {Uint8Array} key
 * @param {string} label
 * @returns {Generator<number, never>}
 */
function* words(key, label) {
  for (let block = 0; ; block++) {
    const digest = sha256(Uint8Array.of(...key, ...bytesOf(`${label}:${block}`)));
    const view = new DataView(digest.buffer);
    for (let start = 0; start < digest.length; start += 4) yield view.getUint32(start);
  }
}

/** @param {string} text */
function bytesOf(text) {
  return new TextEncoder().encode(text);
}
