/**
 * Passes for a player who has asked for that and has nothing else. An instant pass would tell the
 * table so, so it takes about as long as one of the player's own passes did.
 */

import { setting } from "../../settings/settings.js";
import { loadJson, saveJson } from "../../ui/storage.js";
import { canOnlyPass, PASS } from "./view.js";

const STORED_AS = "thirteen_pass_times";
const TIMES_KEPT = 20;
const TIMES_NEEDED = 3;
// In milliseconds. A longer pass is somebody who had left the room.
const LONGEST = 10_000;
const USUAL = 2200;

/** @param {import("./view.js").Table} table */
export function autoPass(table) {
  /** @type {import("./view.js").Frame | undefined} */
  let frame;
  let turnBegan = 0;
  let timer = 0;

  const applies = () => Boolean(frame && setting("auto_pass") && canOnlyPass(frame.view));

  function stop() {
    clearTimeout(timer);
    timer = 0;
  }

  return {
    applies,
    stop,

    /** @param {import("./view.js").Frame} next */
    show(next) {
      if (next.seq !== frame?.seq) {
        stop();
        turnBegan = Math.max(performance.now(), next.startsAt);
      }
      frame = next;
      if (!applies()) return stop();
      const wait = turnBegan + passDelay(passTimes()) - performance.now();
      timer ||= setTimeout(() => table.play(PASS), wait);
    },

    notePassByHand() {
      const took = Math.round(performance.now() - turnBegan);
      // Only passes that beat the timer would be noted, and it would grow ever quicker.
      if (!applies())
        saveJson(STORED_AS, [...passTimes(), took].filter(isUsable).slice(-TIMES_KEPT));
      stop();
    },
  };
}

/**
 * @param {number[]} times  Of passes by hand, in milliseconds.
 * @param {() => number} [random]
 */
export function passDelay(times, random = Math.random) {
  const bell = random() + random() - 1;
  if (times.length < TIMES_NEEDED) return USUAL * 3 ** bell;
  return times[Math.floor(random() * times.length)] * 1.25 ** bell;
}

/** @returns {number[]} */
function passTimes() {
  const times = loadJson(STORED_AS);
  return Array.isArray(times) ? times.filter(isUsable) : [];
}

/** @param {number} time */
function isUsable(time) {
  return time > 0 && time <= LONGEST;
}
