/**
 * The centre piles, each with its side pile.
 *
 * @typedef {ReturnType<typeof middleOf>} Middle
 * @typedef {import("../../ui/motion.js").Place} Place
 */

import { cardBack, cardFace, cardName, cardText, JOKER, suitOf } from "../../cards/card.js";
import { el, set } from "../../ui/dom.js";
import { animate, arrive } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";
import { shortRank } from "./hand.js";
import { onPress } from "./pointers.js";
import { stockOf } from "./stock.js";

export const QUICK = { duration: 200 };
const RUN_STAGGER = 60;
// A few covered cards stay, so that a pile looks played on, and is not bare under a card in flight.
const CARDS_KEPT = 6;
// A hand that is on its way to a card cannot stop in fewer milliseconds than this.
const JUST_NOW = 700;
const TILTS = [-2, 3, -4, 1, 4, -3, 2];

/**
 * @param {number} count
 * @param {{centre?: (pile: number) => void, side: (pile: number) => void} | null} press
 *   A pile that takes no press is only a picture.
 */
export function middleOf(count, press) {
  const piles = Array.from({ length: count }, (_, pile) => {
    const stock = stockOf();
    const centre = pileElement("speed-centre", pile, press?.centre);
    if (press?.centre) set(centre, { "aria-pressed": false });
    // The keyboard has the call button for what a side pile does.
    const side = set(pileElement("speed-side", pile, press?.side), { tabindex: press && -1 });
    side.append(stock.element);
    return { centre, side, stock, element: el("div", { class: "speed-pile" }, side, centre) };
  });
  const grid = el(
    "div",
    { class: "speed-piles" },
    piles.map((pile) => pile.element),
  );
  /** @type {Map<string, number | null>} The pile under each dragged card. */
  const marks = new Map();
  /** @type {Map<number, number | null>} The pile that each seat aims at. */
  const aims = new Map();
  let laid = 0;
  /** @type {(string | null)[]} */
  let drawn = [];
  /** @type {{pile: number, top: string, at: number}[]} The latest first. */
  let covered = [];

  /** The top cards that were covered a moment ago. */
  function justCovered() {
    return covered.filter(({ at }) => performance.now() - at < JUST_NOW);
  }

  /**
   * @param {number} pile
   * @param {string | null} card  Null is face down.
   */
  function put(pile, card) {
    const { centre } = piles[pile];
    const face = card ? cardFace(card) : cardBack();
    centre.append(set(face, { "--tilt": `${card ? TILTS[laid++ % TILTS.length] : 0}deg` }));
    if (centre.children.length > CARDS_KEPT) centre.firstElementChild?.remove();
    return face;
  }

  /** @param {number} pile */
  function shownOn(pile) {
    const top = piles[pile].centre.lastElementChild;
    return top ? top.getAttribute("data-card") : undefined;
  }

  return {
    element: el("div", { class: "speed-middle" }, grid),
    shownOn,
    justCovered,
    centre: (/** @type {number} */ pile) => piles[pile].centre,
    side: (/** @type {number} */ pile) => piles[pile].side,

    /**
     * @param {(string | null)[]} tops
     * @param {number[]} sides
     */
    draw(tops, sides) {
      const at = performance.now();
      const gone = drawn.flatMap((top, pile) =>
        top && top !== tops[pile] ? { pile, top, at } : [],
      );
      covered = [...gone, ...justCovered()];
      drawn = tops;
      piles.forEach(({ centre, side, stock }, pile) => {
        const [top, number] = [tops[pile], pile + 1];
        const turning = top !== null && shownOn(pile) === null;
        if (turning) centre.replaceChildren();
        if (shownOn(pile) !== top) {
          const face = put(pile, top);
          if (turning) animate(face, [{ scale: "0 1" }, { scale: "1 1" }], QUICK);
        }
        const card = top ? cardName(top) : say("speed.screen.face_down");
        set(centre, { "data-top": top, "aria-label": say("speed.screen.pile", { number, card }) });
        set(side, { "aria-label": say("speed.screen.side", { number, count: sides[pile] }) });
        const index = top && (top === JOKER ? shortRank(top) : cardText(top));
        set(centre, { "data-index": index, "data-suit": top && (suitOf(top) || "star") });
        stock.draw(sides[pile]);
      });
    },

    /**
     * Sends cards to a pile, and returns a way to take them off again.
     * @param {import("./view.js").Play} play
     * @param {(index: number) => Place} from
     * @param {import("../../ui/motion.js").Pace} [pace]
     */
    lay({ cards, pile }, from, pace = QUICK) {
      const faces = cards.map((card) => put(pile, card));
      for (const [i, face] of faces.entries()) {
        arrive(face, from(i), { ...pace, delay: (pace.delay ?? 0) + i * RUN_STAGGER });
      }
      return () => {
        for (const face of faces) face.remove();
      };
    },

    /** Takes away the centre cards, for a reshuffle. */
    sweep() {
      for (const { centre } of piles) centre.replaceChildren();
    },

    /**
     * @param {number} seat
     * @param {number | null} aimed
     */
    aim(seat, aimed) {
      aims.set(seat, aimed);
      for (const [pile, { centre }] of piles.entries()) {
        const seats = [...aims.keys()].filter((each) => aims.get(each) === pile);
        set(centre, { "data-aimed": seats.join(" ") || null });
        if (press?.centre) set(centre, { "aria-pressed": pile === aimed });
      }
    },

    /**
     * @param {string} drag
     * @param {number | null} over
     */
    mark(drag, over) {
      const marked = [...marks.set(drag, over).values()];
      for (const [pile, { centre }] of piles.entries())
        set(centre, { "data-under": marked.includes(pile) });
    },

    /**
     * The nearest pile that a card at `rect` touches.
     * @param {DOMRect} rect
     */
    pileNear(rect) {
      const distances = piles.map(({ centre }) => {
        const { x, y, width, height } = centre.getBoundingClientRect();
        const across = Math.abs(x + width / 2 - rect.x - rect.width / 2);
        const down = Math.abs(y + height / 2 - rect.y - rect.height / 2);
        const touches = across < (width + rect.width) / 2 && down < (height + rect.height) / 2;
        return touches ? Math.hypot(across, down) : Infinity;
      });
      const nearest = Math.min(...distances);
      return nearest < Infinity ? distances.indexOf(nearest) : null;
    },
  };
}

/**
 * @param {string} name
 * @param {number} pile
 * @param {(pile: number) => void} [press]
 * @returns {HTMLElement}
 */
function pileElement(name, pile, press) {
  if (!press) return el("div", { class: `card-button ${name}`, role: "img" });
  const button = el("button", { class: `card-button ${name}` });
  onPress(button, () => press(pile));
  return button;
}
