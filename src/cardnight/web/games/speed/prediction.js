/**
 * What a seat is shown: its last view, plus the plays that it has sent since.
 *
 * @typedef {import("./view.js").Play} Play
 * @typedef {Play & {order: number, slots: number[], accepted: boolean, missedViews: boolean, lost?: boolean}} Sent
 */

import { JOKER, rankOf } from "../../cards/card.js";
import { HAND_SIZE, legalPlays, notation } from "./view.js";

let playsSent = 0;

/**
 * The top cards once every play that these seats have sent has landed.
 * @param {string[]} tops
 * @param {Prediction[]} predictions
 */
export function topsAfter(tops, predictions) {
  const after = [...tops];
  const sent = predictions.flatMap((each) => each.sent).sort((a, b) => a.order - b.order);
  for (const { cards, pile } of sent) after[pile] = cards[cards.length - 1];
  return after;
}

export class Prediction {
  /** @type {(string | null)[]} The view's hand. A card keeps its slot for as long as it is held. */
  #slots = Array(HAND_SIZE).fill(null);
  /** @type {Sent[]} Oldest first. */
  #sent = [];

  #sharedTops;

  /**
   * @param {import("./view.js").View} view
   * @param {() => string[]} [sharedTops]  Where another seat at this device plays ahead too.
   */
  constructor(view, sharedTops) {
    this.view = view;
    this.#sharedTops = sharedTops;
  }

  /** @returns {readonly Sent[]} */
  get sent() {
    return this.#sent;
  }

  get hand() {
    const gone = this.#sent.flatMap((sent) => sent.slots);
    return this.#slots.map((card, slot) => (gone.includes(slot) ? null : card));
  }

  /** @returns {string[]} */
  get tops() {
    return this.#sharedTops?.() ?? topsAfter(this.view.tops, [this]);
  }

  /** How many of the view's cards are on their way to the middle. */
  get cardsSent() {
    return this.#sent.flatMap((sent) => sent.cards).length;
  }

  /** The view's legal plays that nothing sent since has overtaken. */
  get plays() {
    return legalPlays(this.view).filter(
      ({ cards, pile }) =>
        !this.#sent.some((sent) => sent.pile === pile) && !this.slotsOf(cards).includes(-1),
    );
  }

  /** The cards that can be played alone. */
  get playable() {
    const singles = this.plays.filter(({ cards }) => cards.length === 1);
    return sparingJokers(singles).flatMap(({ cards }) => cards);
  }

  /** @param {string} card */
  pilesFor(card) {
    return this.tops.flatMap((top, pile) => (this.fits(card, top) ? pile : []));
  }

  /**
   * @param {string} card
   * @param {string} top
   */
  fits(card, top) {
    return this.view.fits[rankOf(top)].includes(rankOf(card));
  }

  /**
   * The longest runs that start with `card`.
   * @param {string | null} card
   */
  runsFrom(card) {
    const all = this.plays.filter(({ cards }) => cards.length > 1 && cards[0] === card);
    const runs = sparingJokers(all);
    const longest = Math.max(...runs.map(({ cards }) => cards.length));
    return runs.filter(({ cards }) => cards.length === longest);
  }

  /** @param {string[]} cards */
  slotsOf(cards) {
    const hand = this.hand;
    return cards.map((card) => {
      const slot = hand.indexOf(card);
      if (slot >= 0) hand[slot] = null;
      return slot;
    });
  }

  /**
   * @param {Play} play
   * @param {number[]} slots
   */
  send(play, slots) {
    const sent = { ...play, order: ++playsSent, slots, accepted: false, missedViews: false };
    this.#sent.push(sent);
    return sent;
  }

  /**
   * An accepted play stays until its view comes, unless that view was lost in a gap.
   * @param {Sent} sent
   * @param {boolean} accepted
   */
  answer(sent, accepted) {
    sent.accepted = accepted;
    sent.lost = !accepted;
    if (!accepted || sent.missedViews) this.#sent = this.#sent.filter((each) => each !== sent);
  }

  /** @param {import("./view.js").Frame} frame */
  take({ view, fresh }) {
    const own = view.events.find(({ kind, seat }) => kind === "played" && seat === view.seat);
    const seen = fresh && own && this.#sent.find((sent) => notation(sent) === notation(own));
    const landed = this.#sent.filter((sent) => sent.accepted || sent === seen);
    for (const slot of landed.flatMap((sent) => sent.slots)) this.#slots[slot] = null;
    this.#slots = refilled(this.#slots, view.hand);
    this.#sent = this.#sent.filter(
      (sent) =>
        !landed.includes(sent) &&
        sent.slots.every((slot, i) => this.#slots[slot] === sent.cards[i]),
    );
    for (const sent of this.#sent) sent.missedViews ||= !fresh;
    this.view = view;
  }
}

/**
 * A joker may be a foul, so it is offered only when there is nothing else.
 * @param {Play[]} plays
 */
function sparingJokers(plays) {
  const plain = plays.filter(({ cards }) => !cards.includes(JOKER));
  return plain.length ? plain : plays;
}

/**
 * @param {(string | null)[]} slots
 * @param {string[]} hand
 */
function refilled(slots, hand) {
  const unplaced = [...hand];
  const kept = slots.map((card) => {
    const place = card === null ? -1 : unplaced.indexOf(card);
    return place < 0 ? null : unplaced.splice(place, 1)[0];
  });
  return kept.map((card) => card ?? unplaced.shift() ?? null);
}
