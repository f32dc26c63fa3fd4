/** The buttons, the slider and the keys that move through a replay. */

import { el, fill, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { buttonTakesSpace } from "../../ui/space-bar.js";

const RATES = [0.5, 1, 2];

/**
 * @typedef {object} Deck
 * @property {number} last
 * @property {() => number} step
 * @property {(step: number) => void} goTo
 * @property {() => void} toggle  Plays or pauses.
 * @property {(rate: number) => void} setRate
 */

/**
 * @param {Deck} deck
 * @param {number[]} marked  Steps that get a mark on the slider.
 * @param {AbortSignal} signal
 */
export function controls(deck, marked, signal) {
  const { last, goTo, toggle } = deck;
  const moves = {
    first: () => goTo(0),
    previous: () => goTo(deck.step() - 1),
    next: () => goTo(deck.step() + 1),
    last: () => goTo(last),
  };
  const back = [button("first", "first", moves.first), button("previous", "back", moves.previous)];
  const on = [button("next", "forward", moves.next), button("last", "last", moves.last)];
  const play = el("button", { class: "button primary", type: "button", onclick: toggle });
  const slider = el("input", { type: "range", max: last, "aria-label": say("replay.slider") });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const marks = marked.map((step) => el("span", { class: "replay-mark", "--at": step / last }));
  const position = el("span", { class: "replay-position" });
  const rates = el(
    "select",
    { "aria-label": say("replay.pace") },
    RATES.map((rate) =>
      el("option", { value: rate, selected: rate === 1 }, say("replay.rate", { rate })),
    ),
  );
  rates.addEventListener("change", () => deck.setRate(Number(rates.value)));
  const keys = {
    ArrowLeft: moves.previous,
    ArrowRight: moves.next,
    Home: moves.first,
    End: moves.last,
    " ": toggle,
  };
  listenFor(keys, signal);

  return {
    element: el(
      "div",
      { class: "replay-controls", role: "group", "aria-label": say("replay.controls") },
      el("div", { class: "replay-track" }, slider, marks),
      position,
      el("div", { class: "replay-buttons" }, back, play, on),
      rates,
    ),

    /** @param {{step: number, playing: boolean, text: string, clock: string | null}} now */
    show({ step, playing, text, clock }) {
      slider.value = String(step);
      set(slider, { "aria-valuetext": say("replay.spoken", { step, last, text }) });
      fill(position, say("replay.position", { step, last }), clock && el("small", {}, clock));
      for (const each of back) set(each, { "aria-disabled": step === 0 });
      for (const each of on) set(each, { "aria-disabled": step === last });
      const action = playing ? "pause" : "play";
      // An icon replaced under a finger would swallow the press.
      if (play.dataset.action === action) return;
      const label = say(`replay.button.${action}`);
      fill(set(play, { "data-action": action, "aria-label": label, title: label }), icon(action));
    },
  };
}

/**
 * @param {string} name
 * @param {Parameters<typeof icon>[0]} picture
 * @param {() => void} onclick
 */
function button(name, picture, onclick) {
  const label = say(`replay.button.${name}`);
  const attributes = { class: "button quiet", type: "button", "aria-label": label, title: label };
  return el("button", { ...attributes, onclick }, icon(picture));
}

/**
 * Keys work anywhere on the page, unless what has the focus has its own use for them.
 * @param {Record<string, () => void>} actions
 * @param {AbortSignal} signal
 */
function listenFor(actions, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (!actions[key] || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (key === " " && buttonTakesSpace(target)) return;
    const owners = key === " " ? "summary, input:not([type=range])" : "input";
    if (target instanceof Element && target.closest(`${owners}, select, textarea, dialog`)) return;
    event.preventDefault();
    actions[key]();
  }
  addEventListener("keydown", onKey, { signal });
}
