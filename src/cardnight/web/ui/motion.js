/**
 * Motion is decoration: draw the new state first, then call these. Every promise resolves, and at
 * once when the player has asked for reduced motion.
 *
 * @typedef {Element | DOMRect} Place
 * @typedef {{duration?: number, delay?: number}} Pace
 */

import { setting } from "../settings/settings.js";
import { el } from "./dom.js";

const TRAVEL = 320;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";

export function motionIsReduced() {
  return setting("motion") === "reduced" || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * `element.animate`, with the house easing. The first keyframe holds during a delay.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} [options]
 * @returns {Promise<void>}
 */
export async function animate(element, keyframes, options = {}) {
  if (motionIsReduced()) return;
  const timing = { duration: TRAVEL, easing: EASING, ...options };
  await element.animate(keyframes, { fill: "backwards", ...timing }).finished.catch(() => {});
}

/**
 * Makes an element that is already where it belongs seem to come from somewhere else.
 * @param {Element} element
 * @param {Place} from
 * @param {Pace} [pace]
 */
export function arrive(element, from, pace = {}) {
  const start = { ...offset(rectOf(element), rectOf(from)), opacity: pace.delay ? 0 : 1 };
  const end = { translate: "0 0", scale: 1 };
  return animate(element, [start, { opacity: 1, offset: 0.05 }, end], pace);
}

/**
 * Flies a spare element, such as a new `cardFace`, over the page, and then removes it.
 * @param {HTMLElement} element
 * @param {Place} from
 * @param {Place} to
 * @param {Pace & {width?: number, fade?: boolean}} [options]
 *   `width` is in pixels, and keeps the size; without it the element takes each place's size.
 */
export async function fly(element, from, to, { width, fade = false, ...pace } = {}) {
  if (motionIsReduced()) return;
  const [start, end] = [rectOf(from), rectOf(to)];
  const flight = el("div", { class: "flight", "aria-hidden": true }, element);
  flight.style.setProperty("--card-width", `${width ?? cardWidthIn(end)}px`);
  flight.style.setProperty("left", `${end.x + end.width / 2}px`);
  flight.style.setProperty("top", `${end.y + end.height / 2}px`);
  document.body.append(flight);
  const { translate, scale } = offset(end, start);
  const keyframes = [
    { translate, scale: width ? 1 : scale, opacity: pace.delay ? 0 : 1 },
    { opacity: 1, offset: 0.05 },
    { opacity: 1, offset: 0.8 },
    { translate: "0 0", scale: 1, opacity: fade ? 0 : 1 },
  ];
  await animate(element, keyframes, pace);
  flight.remove();
}

/**
 * Runs `change`, then slides each child that it kept from its old place to its new one.
 * @param {Element} container
 * @param {() => void} change
 * @param {Pace} [pace]
 */
export async function rearrange(container, change, pace = {}) {
  const before = new Map([...container.children].map((child) => [child, rectOf(child)]));
  change();
  const slides = [...before]
    .filter(([child]) => child.isConnected)
    .map(([child, was]) => ({ child, translate: offset(rectOf(child), was).translate }))
    .filter(({ translate }) => translate !== "0px 0px");
  await Promise.all(
    slides.map(({ child, translate }) =>
      animate(child, [{ translate }, { translate: "0 0" }], { composite: "add", ...pace }),
    ),
  );
}

/**
 * A shake of the head.
 * @param {Element} element
 */
export function shake(element) {
  const keyframes = [0, -6, 6, -4, 3, 0].map((x) => ({ translate: `${x}px 0` }));
  return animate(element, keyframes, { easing: "ease-out", composite: "add" });
}

/** @param {Place} place */
function rectOf(place) {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}

/**
 * The widest card that fits, so that a card leaving a wide badge starts small.
 * @param {DOMRect} rect
 */
function cardWidthIn(rect) {
  return Math.max(1, Math.min(rect.width, rect.height / 1.4));
}

/**
 * What makes something at `home` appear to be at `away`.
 * @param {DOMRect} home
 * @param {DOMRect} away
 */
function offset(home, away) {
  const x = away.x + away.width / 2 - (home.x + home.width / 2);
  const y = away.y + away.height / 2 - (home.y + home.height / 2);
  const scale = cardWidthIn(away) / cardWidthIn(home);
  return { translate: `${Math.round(x)}px ${Math.round(y)}px`, scale };
}
