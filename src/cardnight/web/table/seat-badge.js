/** The badge that stands for a player, the same in every game. */

import { el, fill, set, svg } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

/**
 * @typedef {import("./screen.js").Table} Table
 *
 * @typedef {object} SeatState
 * @property {boolean} [turn]  Lights the badge.
 * @property {boolean} [resting]  Quiets it: passed, or out.
 * @property {string} [note]  A second line: "5 cards".
 * @property {string} [colour]  Of the avatar, as CSS: "var(--blue)". Each seat has a default.
 */

const SEAT_COLOURS = 6;
const PERSON = "M12 4a4 4 0 1 0 .01 0ZM4.5 20c0-8.5 15-8.5 15 0Z";
const ROBOT =
  "M11 3h2v4h4a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3h4Z" +
  "M8.8 11a1.8 1.8 0 1 0 .01 0ZM15.2 11a1.8 1.8 0 1 0 .01 0Z";
const MOON = "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5Z";
/** The round trip, in milliseconds, under which each bar lights. */
const BARS = [Infinity, 150, 60];

/** @type {WeakMap<Table, (() => void)[]>} */
const redraws = new WeakMap();

/**
 * Size it with `font-size`. Add the class `stacked` to put the name under the avatar.
 * @param {Table} table
 * @param {number} seat
 * @returns {{element: HTMLElement, update: (state?: SeatState) => void}}
 */
export function seatBadge(table, seat) {
  const face = el("span", { class: "seat-face" });
  const name = el("bdi", { class: "seat-name" });
  const note = el("span", { class: "seat-note" });
  const inTurn = el("span", { class: "visually-hidden" });
  const words = el("span", { class: "seat-words" }, name, note, inTurn);
  const element = el("div", { class: "seat", "data-seat": seat }, face, words);

  /** @type {SeatState} */
  let last = {};

  /** @param {SeatState} state */
  function update(state = {}) {
    last = state;
    const absence = absenceOf(table.info.seats[seat]);
    set(element, { "data-turn": state.turn, "data-resting": state.resting });
    set(element, { "data-absence": absence?.kind });
    const mark = absence ? absenceMark(absence) : signalMark(table, seat);
    fill(face, avatar(table, seat, state.colour), mark);
    name.textContent = table.nameOf(seat);
    note.textContent = state.note ?? "";
    inTurn.textContent = state.turn ? say("web.seat.in_turn") : "";
  }

  update();
  redraws.set(table, [...(redraws.get(table) ?? []), () => update(last)]);
  return { element, update };
}

/**
 * Brings a table's badges up to date with who is there.
 * @param {Table} table
 */
export function redrawBadges(table) {
  for (const redraw of redraws.get(table) ?? []) redraw();
}

/** @param {import("./screen.js").Sitter | null} sitter */
export function absenceOf(sitter) {
  const kind = sitter?.minded ? "minded" : sitter?.away ? "away" : null;
  return kind && { kind, text: say(`evening.seat.${kind}`) };
}

/** @param {{kind: string, text: string}} absence */
function absenceMark({ kind, text }) {
  const figure = svg("path", { d: kind === "minded" ? ROBOT : MOON, "fill-rule": "evenodd" });
  const attributes = { class: "seat-absence", role: "img", "aria-label": text, title: text };
  return el("span", attributes, svg("svg", { viewBox: "0 0 24 24" }, figure));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function signalMark({ connections, game }, seat) {
  const ms = connections?.round_trips[seat];
  if (!game.real_time || typeof ms !== "number") return null;
  const beyond = connections?.beyond_cap.includes(seat);
  const text = say(`lobby.connection.${beyond ? "slow" : "label"}`, { ms: Math.round(ms) });
  const bars = BARS.map((limit, i) => {
    const [height, lit] = [4 + 4 * i, ms < limit];
    return svg("rect", { x: 4.5 * i, y: 12 - height, width: 3, height, opacity: lit ? 1 : 0.25 });
  });
  const attributes = { class: "seat-signal", role: "img", "aria-label": text, title: text };
  const mark = el("span", attributes, svg("svg", { viewBox: "0 0 12 12" }, bars));
  return set(mark, { "data-beyond-cap": beyond });
}

/**
 * @param {Pick<Table, "info">} table
 * @param {number} seat
 * @param {string} [colour]
 */
export function avatar(table, seat, colour = `var(--seat-${seat % SEAT_COLOURS})`) {
  const sitter = table.info.seats[seat];
  const [initial] = sitter?.bot ? [] : new Intl.Segmenter().segment(sitter?.name ?? "");
  const figure = svg("path", { d: sitter?.bot ? ROBOT : PERSON, "fill-rule": "evenodd" });
  return el(
    "span",
    { class: "avatar", "aria-hidden": true, "--avatar": colour },
    initial?.segment ?? svg("svg", { viewBox: "0 0 24 24" }, figure),
  );
}
