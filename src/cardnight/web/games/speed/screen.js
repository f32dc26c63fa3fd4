/**
 * Speed's table: the other seats, the piles in the middle, and your own hand.
 *
 * @typedef {import("./view.js").Frame} Frame
 * @typedef {import("../../table/screen.js").Screen} Screen
 * @typedef {import("../../table/screen.js").Table} Table
 */

import { el } from "../../ui/dom.js";
import { announcerOf } from "./announcer.js";
import { countdown } from "./countdown.js";
import { perform } from "./effects.js";
import { SOLO_KEYS } from "./keys.js";
import { lockoutsOf } from "./lockouts.js";
import { middleOf } from "./middle.js";
import { placeOf } from "./places.js";
import { playerOf } from "./player.js";
import { promptFor } from "./prompts.js";

export { figuresOf } from "./figures.js";
export { lessonControls, pointAt } from "./highlight.js";
export { mountTogether } from "./hotseat.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Screen}
 */
export function mount(root, table) {
  const closing = new AbortController();
  /** @type {Screen["show"] | undefined} */
  let show;
  return {
    show(frame) {
      show ??= layOut(root, table, frame, closing.signal);
      return show(frame);
    },
    destroy: () => closing.abort(),
  };
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Frame} frame  The first, and from then on the latest.
 * @param {AbortSignal} signal
 * @returns {Screen["show"]}
 */
function layOut(root, table, frame, signal) {
  const { seat, tops, rules } = frame.view;
  const places = tops.map((_, each) => placeOf(table, each));
  const rivals = seat === null ? places : [...places.slice(seat + 1), ...places.slice(0, seat)];
  const clock = countdown();
  const lockouts = lockoutsOf(places, draw, signal);
  const announcer = announcerOf(table, signal);
  const middle = middleOf(
    tops.length,
    seat === null
      ? null
      : { centre: (pile) => player?.pressCentre(pile), side: () => player?.pressSide() },
  );
  const seating = { table, view: frame.view, keys: SOLO_KEYS, middle, onChange: draw, signal };
  /** @type {ReturnType<typeof playerOf> | null} */
  const player = seat === null ? null : playerOf({ ...seating, place: places[seat] });
  let counting = false;

  middle.element.append(clock.element);
  root.append(
    el(
      "div",
      {
        class: "speed-table",
        "data-piles": tops.length,
        "data-watching": seat === null,
        "data-runs": rules.sequences,
        "--piles": tops.length,
        "--rivals": rivals.length,
      },
      el(
        "div",
        { class: "speed-rivals" },
        rivals.map((place) => place.element),
      ),
      middle.element,
      table.statusLine,
      player?.element,
    ),
    announcer.element,
  );
  signal.addEventListener("abort", () => clock.show(null));

  function shownTops() {
    return player?.prediction.tops ?? frame.view.tops;
  }

  function draw() {
    const { view } = frame;
    middle.draw(
      shownTops().map((top) => (counting ? null : top)),
      view.side,
    );
    places.forEach((place, each) => {
      const sent = each === seat ? (player?.prediction.cardsSent ?? 0) : 0;
      place.draw(view.cards_left[each] - sent, view.draw[each]);
      place.showOpen(frame.hands);
    });
    advise();
  }

  function advise() {
    const locked = lockouts.has(seat);
    const out = player?.isOut() ?? false;
    const { text, urgent } = promptFor(frame, table, { counting, out, locked });
    table.prompt(text, { urgent });
    player?.lock(locked);
    const calling = !frame.result && !counting && (out || (seat !== null && frame.view.stuck));
    middle.element.toggleAttribute("data-calling", calling);
  }

  return (/** @type {Frame} */ latest) => {
    frame = latest;
    const { view, fresh, startsAt } = frame;
    counting = frame.opening ?? false;
    clock.show(counting && !frame.paused ? startsAt : null);
    for (const each of places.keys()) lockouts.take(each, frame);
    player?.show(frame);
    const stage = { middle, places, tops: shownTops(), view };
    const effects = fresh ? view.events.map((event) => perform(event, stage)) : [];
    draw();
    if (!counting)
      announcer.tell(frame, player?.prediction.hand.filter((card) => card !== null) ?? []);
    return Promise.all(effects);
  };
}
