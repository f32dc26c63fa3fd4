/**
 * A seat's keys, by their place on the keyboard (`KeyboardEvent.code`).
 *
 * @typedef {object} KeyMap
 * @property {string[]} cards  One for each slot. With Shift, it lays the run that starts there.
 * @property {string} left  Aims at the previous pile.
 * @property {string} right
 * @property {string} call  Flips, or calls "Speed!".
 * @property {string} catch
 * @property {string} [shift]  The one Shift key that counts, where two share the keyboard.
 *
 * @typedef {object} Actions
 * @property {(slot: number) => void} play
 * @property {(slot: number) => void} run
 * @property {(step: number) => void} aim
 * @property {() => void} call
 * @property {() => void} catch
 */

import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { buttonTakesSpace } from "../../ui/space-bar.js";

/** @type {KeyMap} */
export const SOLO_KEYS = {
  cards: ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5"],
  left: "ArrowLeft",
  right: "ArrowRight",
  call: "Space",
  catch: "KeyC",
};

/** @type {KeyMap[]} The left of the keyboard, and the right. */
export const SHARED_KEYS = [
  {
    cards: ["KeyQ", "KeyW", "KeyE", "KeyR", "KeyT"],
    left: "KeyA",
    right: "KeyS",
    call: "KeyD",
    catch: "KeyF",
    shift: "ShiftLeft",
  },
  {
    cards: ["KeyU", "KeyI", "KeyO", "KeyP", "BracketLeft"],
    left: "KeyJ",
    right: "KeyK",
    call: "KeyL",
    catch: "Semicolon",
    shift: "ShiftRight",
  },
];

/** @type {Record<string, string>} */
const SIGNS = { BracketLeft: "[", Semicolon: ";" };

/**
 * @param {KeyMap} keys
 * @param {Actions} actions
 * @param {AbortSignal} signal
 */
export function listenForKeys(keys, actions, signal) {
  /** @type {Record<string, (shift: boolean) => void>} */
  const bound = {
    [keys.left]: () => actions.aim(-1),
    [keys.right]: () => actions.aim(1),
    [keys.call]: actions.call,
    [keys.catch]: actions.catch,
  };
  keys.cards.forEach((code, slot) => {
    bound[code] = (shift) => (shift ? actions.run(slot) : actions.play(slot));
  });

  let ownShift = false;

  /** @param {KeyboardEvent} event */
  function noteShift({ code, type, shiftKey }) {
    ownShift = code === keys.shift ? type === "keydown" : ownShift && shiftKey;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    noteShift(event);
    if (!(event.code in bound) || isForOthers(event)) return;
    event.preventDefault();
    if (!event.repeat) bound[event.code](keys.shift ? ownShift : event.shiftKey);
  }
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("keyup", noteShift, { signal });
}

/** @param {KeyboardEvent} event */
function isForOthers({ altKey, ctrlKey, metaKey, code, target }) {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return true;
  if (code === "Space" && buttonTakesSpace(target)) return true;
  return target instanceof Element && target.matches("input, select, textarea");
}

/** @param {string} code */
export function keyName(code) {
  return SIGNS[code] ?? code.replace(/^(Digit|Key)/, "");
}

/** @param {string} code */
export function keyCap(code) {
  const name = code === "Space" ? say("speed.screen.space_bar") : keyName(code);
  return el("kbd", { "aria-hidden": true }, name);
}

/**
 * The keys that stand on no card or button.
 * @param {KeyMap} keys
 * @param {boolean} runs
 */
export function keyLegend(keys, runs) {
  return el(
    "p",
    { class: "speed-legend" },
    [keys.left, keys.right].map((code) => el("kbd", {}, keyName(code))),
    el("span", {}, say("speed.screen.keys.aim")),
    runs && el("kbd", {}, say(`speed.screen.keys.${keys.shift}`)),
    runs && el("span", {}, say("speed.screen.keys.run")),
  );
}
