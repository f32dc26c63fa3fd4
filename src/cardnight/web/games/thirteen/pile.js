/** What lies in the middle of the table. Each function gives the elements of one scene. */

import { cardFace, cardSlot } from "../../cards/card.js";
import { avatar } from "../../table/seat-badge.js";
import { el } from "../../ui/dom.js";
import { say, word } from "../../ui/phrases.js";
import { debtStamp } from "./chops.js";
import { lastPile } from "./view.js";

/** @import { Table, Turn, View } from "./view.js" */

/**
 * A cleared pile stays until the next lead, and its winning play for one play more.
 * @param {View} view
 * @param {Table} table
 */
export function pileScene(view, table) {
  const cleared = lastPile(view);
  const plays = view.plays.length ? view.plays : cleared;
  const top = plays.at(-1);
  if (!top) {
    const slot = el("div", { class: "fan" }, cardSlot());
    return [trail([], table), figure("empty", slot, say("thirteen.screen.empty_pile"))];
  }
  const [seat, cards] = top;
  const earlier =
    view.plays.length === 1 && cleared.length
      ? trail(cleared.slice(-1), table, say("thirteen.screen.last_pile"))
      : trail(plays.slice(0, -1), table);
  const shown = view.pile_name
    ? figure("to-beat", fan(cards), owner(seat, table), word(view.pile_name))
    : figure(
        "cleared",
        fan(cards),
        avatar(table, seat),
        table.sayOf(seat, "thirteen.screen.won_pile"),
      );
  const stamp = debtStamp(view, table);
  if (stamp) shown.append(stamp);
  return [earlier, shown];
}

/**
 * @param {{cards: string[], dealer: number}} drew
 * @param {Table} table
 */
export function drawScene({ cards, dealer }, table) {
  const drawn = cards.map((card, seat) =>
    el("li", { "data-dealer": seat === dealer }, cardFace(card), el("bdi", {}, table.nameOf(seat))),
  );
  return [figure("draw", el("ul", {}, drawn), say("thirteen.screen.draw"))];
}

/**
 * @param {{seat: number, cards: string[]}} won
 * @param {Table} table
 */
export function instantWinScene({ seat, cards }, table) {
  const caption = table.sayOf(seat, "thirteen.screen.winning_hand");
  return [figure("instant-win", fan(cards), avatar(table, seat), caption)];
}

/**
 * @param {string} kind
 * @param {Element} cards
 * @param {(Element | string)[]} caption
 */
function figure(kind, cards, ...caption) {
  return el("figure", { class: kind }, cards, el("figcaption", {}, caption));
}

/**
 * @param {Turn[]} plays
 * @param {Table} table
 * @param {string} [heading]
 */
function trail(plays, table, heading) {
  const items = plays.map(([seat, cards]) => el("li", {}, owner(seat, table), fan(cards)));
  const list = el("ol", { "aria-label": heading ?? say("thirteen.screen.earlier_plays") }, items);
  return el(
    "div",
    { class: "trail" },
    heading && el("span", { "aria-hidden": true }, heading),
    list,
  );
}

/** @param {string[]} cards */
function fan(cards) {
  return el(
    "div",
    { class: "fan" },
    cards.map((card) => el("span", {}, cardFace(card))),
  );
}

/**
 * @param {number} seat
 * @param {Table} table
 */
function owner(seat, table) {
  return el("span", { class: "owner" }, avatar(table, seat), el("bdi", {}, table.nameOf(seat)));
}
