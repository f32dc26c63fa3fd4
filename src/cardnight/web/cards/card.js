/**
 * Playing cards. Set `--card-width` on a card or anything around it; a card is 1.4 times as high.
 * The index lies within the left 30%, so a fan may hide the rest. For a card that can be chosen,
 * put a face inside `<button class="card-button">`, which takes its name from the face.
 */

import { el, svg } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { portrait } from "./courts.js";
import { rankShape, suitShape } from "./glyphs.js";

export { rankIcon, suitIcon } from "./glyphs.js";

export const JOKER = "JK";
const SUIT_SYMBOLS = /** @type {Record<string, string>} */ ({ S: "♠", C: "♣", D: "♦", H: "♥" });

/** @param {string} card  In notation: "TH", "JK". */
export function rankOf(card) {
  return card === JOKER ? JOKER : card[0];
}

/** @param {string} card */
export function suitOf(card) {
  return card === JOKER ? "" : card[1];
}

/**
 * As it is read aloud: "10 of hearts".
 * @param {string} card
 */
export function cardName(card) {
  if (card === JOKER) return say("web.card.joker");
  const rank = say(`web.card.rank.${rankOf(card)}`);
  return say("web.card.name", { rank, suit: say(`web.card.suit.${suitOf(card)}`) });
}

/**
 * As it is written in a sentence: "10♥".
 * @param {string} card
 */
export function cardText(card) {
  if (card === JOKER) return say("web.card.joker");
  return rankOf(card).replace("T", "10") + SUIT_SYMBOLS[suitOf(card)];
}

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = [rankOf(card), suitOf(card) || "star"];
  const index =
    card === JOKER
      ? [20, 41, 62].map((y) => suitShape(suit, 17, y, 20))
      : [rankShape(rank, 17, 22), suitShape(suit, 17, 52, 22)];
  return el(
    "span",
    {
      class: "card",
      role: "img",
      "aria-label": cardName(card),
      "data-card": card,
      "data-suit": suit,
    },
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, index, picture(rank, suit)),
  );
}

/** A face-down card. It is hidden from screen readers: label the pile that it stands for. */
export function cardBack() {
  const moon = svg("path", { d: "M48 52.5a17.6 17.6 0 1 0 19 22A15 15 0 0 1 48 52.5Z" });
  const emblem = [svg("circle", { cx: 50, cy: 70, r: 26 }), moon];
  return el(
    "span",
    { class: "card card-back", "aria-hidden": true },
    svg("svg", { viewBox: "0 0 100 140" }, emblem, suitShape("D", 60, 63, 12, "paint-gold")),
  );
}

/** The outline of a place where cards go. */
export function cardSlot() {
  return el("span", { class: "card card-slot", "aria-hidden": true });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if (["J", "Q", "K", JOKER].includes(rank)) return [portrait(rank, suit)];
  if (rank !== "A") return [suitShape(suit, 61, 99, 58)];
  const halo = svg("circle", { class: "paint-wash", cx: 60, cy: 99, r: 33 });
  return [halo, suitShape(suit, 60, 99, 46)];
}
