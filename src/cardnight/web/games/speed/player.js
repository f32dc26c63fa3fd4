/**
 * One seat at this device: its hand, buttons and keys. Input never waits for an animation or an
 * answer. A play is drawn at once, and taken back if it is refused.
 *
 * @typedef {import("./view.js").Frame} Frame
 * @typedef {import("./view.js").Play} Play
 */

import { el, set } from "../../ui/dom.js";
import { animate, arrive, shake } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";
import { callButtons } from "./calls.js";
import { handOf } from "./hand.js";
import { listenForKeys } from "./keys.js";
import { QUICK } from "./middle.js";
import { missesOf } from "./misses.js";
import { Prediction } from "./prediction.js";
import { notation, nudgedPlay } from "./view.js";

const PULSE = [{ scale: 1 }, { scale: 1.04 }, { scale: 1 }];

/**
 * @param {object} seating
 * @param {import("../../table/screen.js").Table} seating.table
 * @param {import("./view.js").View} seating.view  The seat's first.
 * @param {import("./keys.js").KeyMap} seating.keys
 * @param {import("./middle.js").Middle} seating.middle
 * @param {import("./places.js").Place} seating.place
 * @param {() => void} seating.onChange  The prediction has changed, with no new frame.
 * @param {AbortSignal} seating.signal
 * @param {() => string[]} [seating.tops]  The top cards, if another seat shares the screen.
 */
export function playerOf({ table, view, keys, middle, place, onChange, signal, tops }) {
  const prediction = new Prediction(view, tops);
  const hand = handOf(keys.cards, { play, run, hover, drop });
  const calls = callButtons(table, keys);
  const element = el("div", { class: "speed-player" }, hand.element, place.element, calls.element);
  const misses = missesOf(table, refuse);
  /** @type {Frame | undefined} */
  let shown;
  let locked = false;
  let live = false;
  /** @type {number | null} The pile chosen for the next play. */
  let aimed = null;
  let lastPile = view.seat ?? 0;

  listenForKeys(keys, { play, run, aim: stepAim, call: calls.call, catch: calls.catch }, signal);

  /** @param {number} slot */
  function play(slot) {
    const card = prediction.hand[slot];
    if (!live || !card) return;
    const pile = preferred(prediction.pilesFor(card));
    if (pile !== undefined) return void send({ cards: [card], pile }, [slot]);
    shake(hand.slots[slot].button);
    const raced = middle.justCovered().find(({ top }) => prediction.fits(card, top));
    misses.send({ slot, card, pile: raced?.pile ?? aimed ?? lastPile });
  }

  /** @param {string} text */
  function refuse(text) {
    if (live && !signal.aborted) table.refuse(text);
  }

  /** @param {number} slot */
  function run(slot) {
    const runs = live ? prediction.runsFrom(prediction.hand[slot]) : [];
    const pile = preferred(runs.map((each) => each.pile));
    const chosen = runs.find((each) => each.pile === pile);
    if (chosen) send(chosen, prediction.slotsOf(chosen.cards));
    else play(slot);
  }

  /**
   * @param {number} slot
   * @param {DOMRect | null} at
   */
  function hover(slot, at) {
    middle.mark(`${view.seat} drags ${slot}`, at && live ? middle.pileNear(at) : null);
  }

  /**
   * @param {number} slot
   * @param {DOMRect} at
   */
  function drop(slot, at) {
    const [card, { face }, pile] = [prediction.hand[slot], hand.slots[slot], middle.pileNear(at)];
    if (!card || !face) return;
    if (live && pile !== null) {
      if (prediction.pilesFor(card).includes(pile))
        return void send({ cards: [card], pile }, [slot], at);
      misses.send({ slot, card, pile, top: prediction.tops[pile] });
    }
    arrive(face, at, QUICK);
  }

  /**
   * The pile aimed at; else the one played on last, which keeps a streak together; else any.
   * @param {number[]} piles
   * @returns {number | undefined}
   */
  function preferred(piles) {
    return [aimed ?? lastPile, lastPile, ...piles].find((pile) => piles.includes(pile));
  }

  /** @param {number | null} pile */
  function aim(pile) {
    aimed = pile;
    middle.aim(view.seat ?? 0, pile);
  }

  /** @param {number} step */
  function stepAim(step) {
    const piles = view.tops.length;
    aim(
      ((aimed ?? (step > 0 ? Math.ceil(piles / 2) - 1 : Math.floor(piles / 2))) + step + piles) %
        piles,
    );
  }

  /**
   * @param {Play} move
   * @param {number[]} slots
   * @param {DOMRect} [droppedAt]
   */
  async function send(move, slots, droppedAt) {
    const under = prediction.sent.findLast(({ pile }) => pile === move.pile);
    const sent = prediction.send(move, slots);
    misses.notePlay(slots);
    const answered = table.play(notation(move));
    const takeBack = middle.lay(move, (i) => droppedAt ?? hand.slots[slots[i]].button);
    lastPile = move.pile;
    aim(null);
    draw(place.stock);
    onChange();

    const answer = await answered;
    if (signal.aborted) return;
    prediction.answer(sent, answer.ok);
    if (!answer.ok) takeBack();
    draw(middle.centre(move.pile));
    onChange();
    // What was played on a lost card comes back with it, and needs no word of its own.
    if (answer.ok || under?.lost) return;
    // The card fitted when it left the hand, so the pile has changed since.
    refuse(answer.code === "does_not_fit" ? say("speed.screen.beaten") : answer.text);
  }

  /** @param {Element | null} source  Where cards that are new to the hand come from. */
  function draw(source) {
    const lit = prediction.slotsOf((shown && nudgedPlay(shown)?.cards) ?? []);
    prediction.hand.forEach((card, index) => {
      const slot = hand.slots[index];
      const playable = live && card !== null && prediction.playable.includes(card);
      const run = prediction.runsFrom(card)[0]?.cards;
      const arrived = slot.draw(card, { playable, lit: lit.includes(index), run });
      if (arrived && slot.face && source) arrive(slot.face, source, QUICK);
    });
    calls.draw(prediction.view, live, isOut(), shown?.nudge?.move);
  }

  function inPlay() {
    return !locked && !shown?.opening && !shown?.result;
  }

  function isOut() {
    return prediction.hand.every((card) => !card) && prediction.view.draw[view.seat ?? 0] === 0;
  }

  return {
    element,
    prediction,
    isOut,

    /** @param {Frame} frame */
    show(frame) {
      // A nudge or a lock-out comes with the view that is showing already.
      if (frame.view !== shown?.view) prediction.take(frame);
      if (frame.nudge && frame.nudge !== shown?.nudge) {
        const due = isOut() || frame.view.stuck ? calls.element : hand.element;
        animate(due, PULSE, { duration: 700, iterations: 2, easing: "ease-in-out" });
      }
      shown = frame;
      live = inPlay();
      draw(frame.fresh ? place.stock : null);
    },

    /** @param {boolean} on  Whether the seat is locked out. */
    lock(on) {
      if (on === locked) return;
      locked = on;
      live = inPlay();
      set(hand.element, { "data-locked": on });
      draw(null);
    },

    /** @param {number} pile */
    pressCentre(pile) {
      if (isOut()) calls.call();
      else aim(pile === aimed ? null : pile);
    },

    pressSide: calls.call,
  };
}
