/** How each event looks as it happens. Nothing here is needed to draw a view. */

import { cardBack } from "../../cards/card.js";
import { el, svg } from "../../ui/dom.js";
import { animate, fly } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";

const RIVAL_PACE = { duration: 280 };
const SWEEP = 260;
const SLAP_STAYS = 1100;
const PALM =
  "M33 57V20a6.5 6.5 0 0 1 13 0v27V12a6.5 6.5 0 0 1 13 0v35V17a6.5 6.5 0 0 1 13 0v33V30" +
  "a6 6 0 0 1 12 0v38c0 17-11 27-27 27-13 0-20-5-27-15L14 57c-5-8 5-14 10-8l9 11Z";

/**
 * @typedef {object} Stage
 * @property {import("./middle.js").Middle} middle
 * @property {import("./places.js").Place[]} places
 * @property {string[]} tops  As they are about to be drawn.
 * @property {import("./view.js").View} view
 */

/**
 * @param {any} event
 * @param {Stage} stage
 * @returns {void | Promise<unknown>} Something for the end screen to wait for.
 */
export function perform(event, stage) {
  return EFFECTS[event.kind]?.(event, stage);
}

/** @type {Record<string, (event: any, stage: Stage) => void | Promise<unknown>>} */
const EFFECTS = {
  played({ seat, cards, pile }, { middle, places, tops, view }) {
    const covered = tops[pile] !== cards.at(-1);
    const predicted = seat === view.seat && middle.shownOn(pile) === tops[pile];
    if (!covered && !predicted) middle.lay({ cards, pile }, () => places[seat].source, RIVAL_PACE);
  },

  reshuffled(_, { middle, tops }) {
    middle.sweep();
    for (const pile of tops.keys()) {
      fly(cardBack(), middle.centre(pile), middle.side(pile), { duration: SWEEP });
    }
  },

  flipped({ piles, tops }, { middle, view }) {
    const delay = view.events[0].kind === "reshuffled" ? SWEEP : 0;
    for (const pile of piles) {
      middle.lay({ cards: [tops[pile]], pile }, () => middle.side(pile), { ...RIVAL_PACE, delay });
    }
  },

  caught({ seat, accused, foul, count }, { places }) {
    const [giver, taker] = foul ? [places[seat], places[accused]] : [places[accused], places[seat]];
    taker.remark(say(`speed.screen.remark.${foul ? "foul" : "fair"}`));
    for (let i = 0; i < count; i++) {
      fly(cardBack(), giver.source, taker.source, { duration: 600, delay: i * 140, fade: true });
    }
  },

  called(_, { middle, tops }) {
    const shout = el(
      "div",
      { class: "speed-shout", "aria-hidden": true },
      say("speed.screen.call.speed"),
    );
    middle.element.append(shout);
    for (const pile of tops.keys()) {
      const palm = svg(
        "svg",
        { class: "speed-palm", viewBox: "0 0 100 100" },
        svg("path", { d: PALM }),
      );
      middle.side(pile).append(palm);
      animate(
        palm,
        [
          { scale: 3, opacity: 0 },
          { scale: 1, opacity: 1 },
        ],
        { duration: 180, easing: "ease-in" },
      );
    }
    const rest = { scale: 1, opacity: 1 };
    const pop = [
      { scale: 0.3, opacity: 0 },
      { ...rest, scale: 1.15, offset: 0.1 },
      { ...rest, offset: 0.2 },
      rest,
    ];
    return animate(shout, pop, { duration: SLAP_STAYS, delay: 150, easing: "linear" });
  },
};
