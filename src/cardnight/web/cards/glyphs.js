/** Suits and ranks as shapes, so that a card looks the same whatever fonts a device has. */

import { svg } from "../ui/dom.js";

/** @type {Record<string, string>} Filled, in a square of 100. */
const SUITS = {
  S: "M50 1C40 20 6 36 6 60c0 22 28 28 40 10-1 13-5 22-13 29h34c-8-7-12-16-13-29 12 18 40 12 40-10C94 36 60 20 50 1Z",
  C: "M50 2a22 22 0 0 0-15 38A22 22 0 1 0 46 68c-1 14-5 24-13 31h34c-8-7-12-17-13-31a22 22 0 1 0 11-28A22 22 0 0 0 50 2Z",
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z",
  H: "M50 97C38 76 3 58 3 31 3 2 41-4 50 26 59-4 97 2 97 31 97 58 62 76 50 97Z",
  star: "M50 2 63 35 98 37 71 60 80 94 50 75 20 94 29 60 2 37 37 35Z",
};

/** @type {Record<string, string>} Stroked, about 16 wide and 24 high. */
const RANKS = {
  2: "M1 6C2-2 15.3-2 15.3 6.5 15.3 12 7 16.5 .8 24H16",
  3: "M1.5 0H15L7 9.5C19 8.5 19 24.5 7.5 24.3Q3 24.2 .5 21",
  4: "M12.5 24V0L0 17H17",
  5: "M14.5 0H3L1.8 10.5C8 6.5 16 9 16 16 16 25 5 26.5 .5 21",
  6: "M11 0C6 3.5 .4 9.5 .4 16.6a7.6 7.6 0 1 0 15.2 0 7.6 7.6 0 1 0-15.2 0",
  7: "M0 0H16L5.5 24",
  8: "M8 10.8a6.2 5.5 0 1 1 .01 0ZM8 10.8a7.6 6.7 0 1 0 .01 0Z",
  9: "M5 24C10 20.5 15.6 14.5 15.6 7.4a7.6 7.6 0 1 0-15.2 0 7.6 7.6 0 1 0 15.2 0",
  T: "M-2.6 2.2 0 0V24M7.4 6a5.3 6.2 0 0 1 10.6 0V18a5.3 6.2 0 0 1-10.6 0Z",
  J: "M7 0H14V17a6.5 7.2 0 0 1-13 .5",
  Q: "M8-.2c-11.5 0-11.5 24.4 0 24.4S19.5-.2 8-.2ZM9.5 17 17 25.5",
  K: "M1.5 0V24M15 0 1.5 14.5M7 9.5 16 24",
  A: "M-.5 24 8 0 16.5 24M2.5 17H13.5",
};

/**
 * @param {string} suit
 * @param {number} x  Of its centre.
 * @param {number} y
 * @param {number} size
 */
export function suitShape(suit, x, y, size, paint = "paint-suit") {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("path", { class: paint, d: SUITS[suit], transform });
}

/**
 * @param {string} rank
 * @param {number} x  Of its centre.
 * @param {number} y
 */
export function rankShape(rank, x, y) {
  const transform = `translate(${x - 8} ${y - 12})`;
  return svg("path", { class: "rank-stroke", d: RANKS[rank], transform });
}

/**
 * A suit on its own, 1em square, in the suit's colour on paper.
 * @param {string} suit  S, C, D or H
 */
export function suitIcon(suit) {
  const attributes = { class: "suit-icon", "data-suit": suit, viewBox: "0 0 100 100" };
  return svg("svg", { ...attributes, "aria-hidden": true }, suitShape(suit, 50, 50, 100));
}

/**
 * A rank on its own, 1em high, as the cards draw it. It takes the colour of `suit`.
 * @param {string} rank  2 to 9, T, J, Q, K or A
 * @param {string} suit
 */
export function rankIcon(rank, suit) {
  const attributes = { class: "rank-icon", "data-suit": suit, viewBox: "0 0 26 30" };
  return svg("svg", { ...attributes, "aria-hidden": true }, rankShape(rank, 13, 15));
}
