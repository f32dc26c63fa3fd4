/** The portraits. Each is a list of paints and paths, standing in an arch 60 wide and 108 high. */

import { svg } from "../ui/dom.js";
import { suitShape } from "./glyphs.js";

/** @typedef {[paint: string, path: string][]} Drawing */

/** @type {(x: number, y: number, radius: number) => string} */
const dot = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`;

/** @type {(x: number, y: number) => string} */
const almond = (x, y) => `M${x - 5.5} ${y}q5.5-7 11 0-5.5 7-11 0Z`;

const ARCH = "M0 30a30 30 0 0 1 60 0v74a4 4 0 0 1-4 4H4a4 4 0 0 1-4-4Z";
const ROBE = "M0 90Q2 73 22 70h16q20 3 22 20v14a4 4 0 0 1-4 4H4a4 4 0 0 1-4-4Z";
const NECK = "M24 58h12v13q-6 8-12 0Z";
const FACE = "M16 34h28v14c0 21-28 21-28 0Z";
const EYES = dot(24, 45, 2.2) + dot(36, 45, 2.2);
const SMILE = "M25.5 55q4.5 4 9 0";
const CHEEKS = dot(20.5, 52, 2.6) + dot(39.5, 52, 2.6);

/** @type {Drawing} */
const KING = [
  ["ink", "M13 34h34l4 26q-21 10-42 0Z"],
  ["gold", "M10 74l12-4v38H14ZM50 74l-12-4v38h8Z"],
  ["skin", FACE],
  ["paper", "M15.5 49Q22 55 30 51q8 4 14.5-2C47 66 38 76 30 81 22 76 13 66 15.5 49Z"],
  ["line", "M21 58q6 1 9-4 3 5 9 4"],
  ["ink", EYES],
  ["gold", "M14 37 10 14l11 10 9-15 9 15 11-10-4 23Z"],
  ["suit", dot(30, 29, 3)],
];

/** @type {Drawing} */
const QUEEN = [
  ["ink", "M30 25C8 25 11 48 7 62q-3 13 12 13h22q15 0 12-13C49 48 52 25 30 25Z"],
  ["skin", "M24 58h12v12l6 2q-12 17-24 0l6-2Z"],
  ["gold", "M18 71q12 17 24 0l5 2Q30 95 13 73Z"],
  ["skin", "M16 45q10-3 14-11 4 8 14 11c1 25-29 25-28 0Z"],
  ["blush", CHEEKS],
  ["ink", dot(24, 47, 2) + dot(36, 47, 2)],
  ["lips", "M25.5 56q4.5-2 9 0-4.5 6-9 0Z"],
  ["gold", "M18 30 14 17l10 6 6-10 6 10 10-6-4 13q-12-4-24 0Z"],
  ["suit", dot(14, 16, 2.4) + dot(30, 11.5, 2.4) + dot(46, 16, 2.4)],
];

/** @type {Drawing} */
const JACK_DRESS = [
  ["skin", NECK],
  ["paper", "M22 68l8 8 8-8 7 5-7 10-8-7-8 7-7-10Z"],
];

/** @type {Drawing} */
const JACK_CAP = [
  ["gold", "M36 26Q36 10 53 9q1 15-17 17Z"],
  ["suit", "M13 35C2 20 30 15 42 21q13 6 5 14Z"],
  ["gold", "M13 32h34v5H13Z"],
];

/** @type {Drawing} */
const TWO_EYED_JACK = [
  ["ink", "M13 35h34l3 22q-20 9-40 0Z"],
  ...JACK_DRESS,
  ["skin", FACE],
  ["paper", almond(23.5, 46) + almond(36.5, 46)],
  ["ink", dot(23.5, 46, 3) + dot(36.5, 46, 3)],
  ["line", "M25.5 56q4.5 4 9 0"],
  ...JACK_CAP,
];

/** @type {Drawing} */
const ONE_EYED_JACK = [
  ...JACK_DRESS,
  ["skin", "M16 35h26v18Q36 66 22 65q-6-1-6-11l-7-2 7-10Z"],
  ["ink", "M31 35h16q1 12 5 22-6 9-17 4 2-14-4-26Z"],
  ["paper", almond(23.5, 45)],
  ["ink", dot(22.5, 45, 3)],
  ["line", "M17.5 58q4.5 1 7-2"],
  ...JACK_CAP,
];

/** @type {Drawing} */
const JOKER = [
  ["skin", NECK],
  ["gold", "M22 68l8 4 8-4 16 12-13-1 1 10-12-8-12 8 1-10-13 1Z"],
  ["skin", FACE],
  ["blush", CHEEKS],
  ["line", `M21 46q3-4 6 0M33 46q3-4 6 0${SMILE}`],
  ["gold", "M21 36q1-17 9-25 8 8 9 25Z"],
  ["suit", "M15 38Q14 27 5 30c3-17 22-10 25 4 3-14 22-21 25-4q-9-3-10 8Z"],
  ["ink", dot(5.5, 33, 3) + dot(54.5, 33, 3) + dot(30, 10, 3)],
];

/**
 * @param {string} rank  J, Q, K or JK
 * @param {string} suit
 */
export function portrait(rank, suit) {
  const jack = suit === "H" || suit === "S" ? ONE_EYED_JACK : TWO_EYED_JACK;
  const figure = { J: jack, Q: QUEEN, K: KING }[rank] ?? JOKER;
  const paths = [["wash", ARCH], ["suit", ROBE], ...figure];
  return svg(
    "g",
    { transform: "translate(33 25)" },
    paths.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d })),
    suitShape(suit, 30, 96, 15, "paint-paper"),
  );
}
