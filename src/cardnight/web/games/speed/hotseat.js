/**
 * Speed for two at one device: a hand each, and one middle.
 *
 * @typedef {import("./view.js").Frame} Frame
 * @typedef {import("../../table/screen.js").Table} Table
 * @typedef {import("../../table/screen.js").Sharing} Sharing
 */

import { statusLine } from "../../table/status-line.js";
import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { announcerOf } from "./announcer.js";
import { countdown } from "./countdown.js";
import { perform } from "./effects.js";
import { keyLegend, SHARED_KEYS } from "./keys.js";
import { lockoutsOf } from "./lockouts.js";
import { middleOf } from "./middle.js";
import { placeOf } from "./places.js";
import { playerOf } from "./player.js";
import { topsAfter } from "./prediction.js";
import { promptFor } from "./prompts.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Sharing} sharing
 * @returns {import("../../table/screen.js").Screen}
 */
export function mountTogether(root, table, { arrangement, seats, follow }) {
  const closing = new AbortController();
  const { signal } = closing;
  const places = seats.map((_, seat) => placeOf(table, seat));
  const middle = middleOf(seats.length, { side: pressSide });
  const clock = countdown();
  const lockouts = lockoutsOf(places, draw, signal);
  const announcer = announcerOf(table, signal);
  const layout = el(
    "div",
    { class: "speed-table speed-together", "data-arrangement": arrangement, "data-piles": 2 },
    middle.element,
    announcer.element,
  );
  /** @type {ReturnType<typeof sideOf>[]} By seat, from its first frame on. */
  const sides = [];
  /** @type {Frame} Each seat has its own socket, and either may be ahead. */
  let newest;
  let counting = false;

  middle.element.append(clock.element);
  root.append(layout);

  /**
   * @param {number} seat
   * @param {Frame} frame
   */
  function sideOf(seat, frame) {
    const status = statusLine();
    const own = {
      ...table,
      refuse: status.refuse,
      play(/** @type {string} */ move) {
        status.dismissRefusal();
        return seats[seat].play(move);
      },
    };
    const keys = SHARED_KEYS[seat];
    const seating = { table: own, view: frame.view, keys, middle, onChange: draw, signal, tops };
    const player = playerOf({ ...seating, place: places[seat] });
    const label = say("speed.screen.side_of", { name: table.nameOf(seat) });
    set(player.element, { role: "group", "aria-label": label, "data-seat": seat });
    player.element.append(status.element, keyLegend(keys, frame.view.rules.sequences));
    set(layout, { "data-runs": frame.view.rules.sequences });
    layout.insertBefore(player.element, sides[seat + 1]?.player.element ?? null);
    return { seat, status, player, frame };
  }

  function present() {
    return sides.filter(Boolean);
  }

  /** @returns {string[]} */
  function tops() {
    const predictions = present().map(({ player }) => player.prediction);
    return topsAfter(newest.view.tops, predictions);
  }

  /**
   * A slap is for whoever is out of cards. If both are, or neither, it is for the pile's owner.
   * @param {number} pile
   */
  function pressSide(pile) {
    const out = present().filter(({ player }) => player.isOut());
    (out.length === 1 ? out[0] : sides[pile])?.player.pressSide();
  }

  function draw() {
    const shown = tops().map((top) => (counting ? null : top));
    middle.draw(shown, newest.view.side);
    for (const { seat, player } of present()) {
      const { view, cardsSent } = player.prediction;
      places[seat].draw(view.cards_left[seat] - cardsSent, view.draw[seat]);
    }
    const due = newest.view.stuck || present().some(({ player }) => player.isOut());
    set(middle.element, { "data-calling": due && !counting && !newest.result });
    advise();
  }

  function advise() {
    for (const { seat, status, player, frame } of present()) {
      const locked = lockouts.has(seat);
      const { text, urgent } = promptFor(frame, table, { counting, out: player.isOut(), locked });
      status.prompt(text, { urgent });
      player.lock(locked);
    }
  }

  /** @type {Promise<unknown>} */
  let performed = Promise.resolve();

  /**
   * @param {number} seat
   * @param {Frame} frame
   */
  function showSeat(seat, frame) {
    const isNews = !newest || frame.seq > newest.seq;
    if (isNews || frame.seq === newest.seq) newest = frame;
    counting = newest.opening ?? false;
    clock.show(counting ? newest.startsAt : null);
    sides[seat] ??= sideOf(seat, frame);
    sides[seat].frame = frame;
    sides[seat].player.show(frame);
    lockouts.take(seat, frame);
    if (isNews && frame.fresh) {
      // Both seats' plays were drawn as they were made.
      const events = frame.view.events.filter(({ kind }) => kind !== "played");
      const stage = { middle, places, tops: tops(), view: frame.view };
      performed = Promise.all(events.map((event) => perform(event, stage)));
    }
    if (!counting) announcer.tell({ ...newest, fresh: isNews && frame.fresh }, []);
    draw();
  }

  follow(showSeat, signal);
  return {
    show: () => performed,
    destroy() {
      closing.abort();
      clock.show(null);
    },
  };
}
