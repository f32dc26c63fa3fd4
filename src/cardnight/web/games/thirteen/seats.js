/** The players round the table: cards left, who has passed or is frozen, chops paid, and places. */

import { cardBack } from "../../cards/card.js";
import { openHand } from "../../cards/open-hand.js";
import { seatBadge } from "../../table/seat-badge.js";
import { el, fill, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say, signedText } from "../../ui/phrases.js";
import { chopBalance } from "./chops.js";

/** Clockwise from your own, by the number of players. @type {Record<number, string[]>} */
const SIDES = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

/** @param {import("./view.js").Table} table */
export function seatsRound(table) {
  const { players, seat: own } = table.info;
  const seats = Array.from({ length: players }, (_, seat) => {
    const badge = seatBadge(table, seat);
    const backs = el("div", { class: "backs" });
    const tag = el("span", { class: "tag" });
    const balance = el("span", { class: "balance", role: "img" });
    const side = SIDES[players][(seat - (own ?? 0) + players) % players];

    const plate = el("div", { class: "plate" }, badge.element, tag, balance);
    const element = el("div", { class: "player", "data-side": side }, plate, seat !== own && backs);
    const open = openHand(table, seat);
    element.append(open.element);
    return { element, badge, backs, tag, balance, open };
  });

  /** @param {import("./view.js").Frame} frame */
  function show({ view, hands }) {
    for (const [seat, { element, badge, backs, tag, balance, open }] of seats.entries()) {
      const count = view.cards_left[seat];
      const { kind, text } = standing(view, seat);
      const note = say("thirteen.screen.cards", { count });
      badge.update({ turn: view.turn === seat, resting: kind === "passed", note });
      set(element, { "data-frozen": kind === "frozen" });
      fill(set(tag, { "data-kind": kind }), kind === "frozen" && icon("snowflake"), text);
      showBalance(balance, chopBalance(view, seat));
      if (backs.children.length !== count) fill(backs, fannedBacks(count));
      open.show(hands);
    }
  }

  return {
    elements: seats.map((seat) => seat.element),
    show,
    /** @param {number} seat */
    placeOf: (seat) => seats[seat].badge.element,
  };
}

/**
 * @param {import("./view.js").View} view
 * @param {number} seat
 */
function standing(view, seat) {
  if (view.frozen.includes(seat)) return { kind: "frozen", text: say("thirteen.screen.frozen") };
  const place = view.places.indexOf(seat) + 1;
  if (place) return { kind: "place", text: say(`thirteen.screen.place.${place}`) };
  if (view.turn === null) return {};
  if (view.passed.includes(seat)) return { kind: "passed", text: say("thirteen.screen.passed") };
  if (view.cards_left[seat] === 1) return { kind: "last", text: say("thirteen.screen.last_card") };
  return {};
}

/**
 * @param {HTMLElement} element
 * @param {number} balance
 */
function showBalance(element, balance) {
  const points = signedText(balance);
  const label = say("thirteen.screen.balance", { points });
  set(element, { hidden: balance === 0, "data-lost": balance < 0, "aria-label": label });
  fill(element, balance !== 0 && points);
}

/** @param {number} count */
function fannedBacks(count) {
  return Array.from({ length: count }, (_, index) =>
    set(cardBack(), { "--across": index - (count - 1) / 2 }),
  );
}
