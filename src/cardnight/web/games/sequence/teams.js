/** The teams: who is in each, whose turn it is, and how many sequences each has. */

import { openHand } from "../../cards/open-hand.js";
import { seatBadge } from "../../table/seat-badge.js";
import { el, fill } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";
import { chip } from "./chip.js";
import { coloursIn, seatsOf, sequenceCount } from "./view.js";

const COLOURS = ["blue", "green", "red"];

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").Colour} Colour
 */

/** @param {import("../../table/screen.js").Table} table */
export function teams(table) {
  const element = el("div", { class: "teams" });
  const badges = table.info.seats.map((_, seat) => seatBadge(table, seat));
  const openHands = badges.map((_, seat) => openHand(table, seat));

  /**
   * @param {View} view
   * @param {Colour} colour
   */
  function team(view, colour) {
    const seats = seatsOf(view, colour);
    const isYours = seats.some((seat) => seat === view.seat);
    const name = say(`sequence.screen.team.${isYours ? "yours" : "name"}.${colour}`);
    const members = seats.map((seat) =>
      el(
        "div",
        { class: "holder", "data-number": seat + 1 },
        badges[seat].element,
        openHands[seat].element,
      ),
    );
    return el(
      "div",
      {
        class: "team",
        role: "group",
        "aria-label": name,
        "data-team": colour,
        "data-own": isYours,
      },
      el("div", { class: "team-name" }, chip(colour), el("span", {}, name), progress(view, colour)),
      el("div", { class: "team-seats", "data-size": seats.length }, members),
    );
  }

  /**
   * @param {View} view
   * @param {string[][]} [hands]
   */
  function update(view, hands) {
    for (const hand of openHands) hand.show(hands);
    for (const [seat, badge] of badges.entries()) {
      badge.update({ turn: seat === view.turn, colour: `var(--${view.teams[seat]})` });
      badge.element.toggleAttribute("data-yours", seat === view.seat);
    }
    fill(
      element,
      coloursIn(view).map((colour) => team(view, colour)),
      partners(view),
    );
    element.style.setProperty("--teams", String(coloursIn(view).length));
  }

  /**
   * In words, for when the seats are faces only.
   * @param {View} view
   */
  function partners({ seat: own, teams: colours }) {
    const seats = [...colours.keys()].filter(
      (seat) => own !== null && seat !== own && colours[seat] === colours[own],
    );
    if (!seats.length) return null;
    const details = { count: seats.length, names: listOf(seats.map(table.nameOf)) };
    return el("p", { class: "partners" }, say("sequence.screen.team.partners", details));
  }

  /** @param {number} seat */
  const placeOf = (seat) => badges[seat].element;

  return { element, update, placeOf };
}

/**
 * @param {View} view
 * @param {Colour} colour
 */
function progress(view, colour) {
  const [made, needed] = [sequenceCount(view, colour), view.rules.sequences_to_win];
  const label = say("sequence.screen.team.progress", { made, needed });
  const marks = Array.from({ length: needed }, (_, n) => el("span", { "data-made": n < made }));
  return el("span", { class: "progress", role: "img", "aria-label": label, title: label }, marks);
}

/**
 * The lobby has no view to read teams from. A test holds this to what the deal then gives.
 * @type {NonNullable<import("../../table/screen.js").ScreenModule["teamOf"]>}
 */
export function teamOf({ players, rules }, seat) {
  const colour = COLOURS[seat % (rules.teams ?? (players % 2 ? 3 : 2))];
  return { name: say(`sequence.screen.team.name.${colour}`), colour: `var(--${colour})` };
}
