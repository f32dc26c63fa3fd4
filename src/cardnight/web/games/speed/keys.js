/**
 * A seat's keys, by their place on the keyboard (`KeyboardEvent.code`).
 *
 * @typedef {object} KeyMap
 * @property {string[]} cards  One for each slot. With Shift, it lays the run that starts there.
 * @property {string} left  Aims at the previous pile.
 * @property {string} right
 * @property {string} call  Flips, or calls "Speed!".
 * @property {string} catch
 *
 * @typedef {object} Actions
 * @property {(slot: number) => void} play
 * @property {(slot: number) => void} run
 * @property {(step: number) => void} aim
 * @property {() => void} call
 * @property {() => void} catch
 */

import { el } from "../../shell/dom.js";
import { say } from "../../shell/phrases.js";

/** @type {KeyMap} */
export const SOLO_KEYS = {
  cards: ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5"],
  left: "ArrowLeft",
  right: "ArrowRight",
  call: "Space",
  catch: "KeyC",
};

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

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.code in bound) || isForOthers(event)) return;
    event.preventDefault();
    if (!event.repeat) bound[event.code](event.shiftKey);
  }
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {KeyboardEvent} event */
function isForOthers({ altKey, ctrlKey, metaKey, code, target }) {
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return true;
  const takers = code === "Space" ? "input, select, textarea, button" : "input, select, textarea";
  return target instanceof Element && target.matches(takers);
}

/** @param {string} code */
export function keyName(code) {
  return code.replace(/^(Digit|Key)/, "");
}

/** @param {string} code */
export function keyCap(code) {
  const name = code === "Space" ? say("speed.screen.space_bar") : keyName(code);
  return el("kbd", { "aria-hidden": true }, name);
}
