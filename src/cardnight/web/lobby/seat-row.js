/** One seat in the lobby's list. It is updated in place, so that focus and taps are not lost. */

import { offers } from "../net/features.js";
import { gameOf } from "../table/commands.js";
import { nameOf } from "../table/names.js";
import { hasScores, scoreText } from "../table/score.js";
import { avatar } from "../table/seat-badge.js";
import { el, fill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";

/**
 * @typedef {object} Arranging
 * @property {(seat: number) => void} move  Picks a seat up, or puts the one picked up here.
 * @property {(seat: number) => void} remove
 * @property {(seat: number, level?: string) => void} addBot
 */

/**
 * @param {import("../table/session.js").Session} session
 * @param {number} seat
 * @param {Arranging} host
 */
export function seatRow(session, seat, host) {
  const number = seat + 1;
  const face = el("span", { class: "seat-face" });
  const who = el("span", { class: "place-name" });
  const tags = el("span", { class: "place-tags" });
  const level = el("select", { "aria-label": say("lobby.seats.level", { number }) });
  level.addEventListener("change", () => host.addBot(seat, level.value));
  const button = { class: "button quiet", type: "button" };
  const add = el(
    "button",
    {
      ...button,
      class: "button",
      "aria-label": say("lobby.seats.add_bot_at", { number }),
      onclick: () => host.addBot(seat),
    },
    say("lobby.seats.add_bot"),
  );
  const move = el("button", { ...button, onclick: () => host.move(seat) }, icon("swap"));
  const remove = el("button", { ...button, onclick: () => host.remove(seat) }, icon("close"));
  const words = el("span", { class: "place-words" }, who, tags);
  const tools = el("span", { class: "place-tools" }, level, add, move, remove);
  const element = el("li", { class: "place" }, face, words, tools);

  /**
   * @param {import("../table/screen.js").Team | undefined} team
   * @param {number | null} moving  The seat that the host has picked up.
   */
  function update(team, moving) {
    const { info } = session;
    const sitter = info.seats[seat];
    const name = nameOf(info, seat);
    const hadFocus = tools.contains(document.activeElement) && document.activeElement;
    set(element, {
      "data-free": !sitter,
      "data-away": sitter?.away,
      "data-moving": moving === seat,
      "data-target": moving !== null && moving !== seat,
      "--team": team?.colour,
    });
    fill(face, sitter ? avatar({ info }, seat, team?.colour) : el("span", { class: "avatar" }));
    fill(who, sitter ? el("bdi", {}, name) : say("web.lobby.free"));
    const notes = [
      hasScores(info) && say("evening.score.total", { score: scoreText(info, seat) }),
      team?.name,
      seat === info.seat && sitter?.name && say("web.seat.you"),
      sitter?.host && say("lobby.seats.host"),
      sitter?.away && say("lobby.seats.away"),
      sitter?.bot && !info.hosting && say(`web.level.${sitter.bot}`),
    ];
    fill(
      tags,
      notes.map((note) => note && el("span", {}, note)),
    );

    tools.hidden = !info.hosting;
    level.hidden = !sitter?.bot || moving !== null;
    const { levels } = gameOf(session);
    if (level.length !== levels.length)
      fill(
        level,
        levels.map((value) => el("option", { value }, say(`web.level.${value}`))),
      );
    if (sitter?.bot) level.value = sitter.bot;
    add.hidden = Boolean(sitter) || moving !== null;
    move.hidden = !sitter && moving === null;
    remove.hidden = !sitter || moving !== null || (seat === info.seat && !offers("friends"));
    const step = moving === null ? "move" : moving === seat ? "stay" : "move_here";
    label(move, say(`lobby.seats.${step}`, { name, number }));
    label(remove, say("lobby.seats.remove", { name, number }));
    if (hadFocus instanceof HTMLElement && hadFocus.hidden) (sitter ? move : add).focus();
  }

  return { element, update };
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
function label(button, text) {
  set(button, { "aria-label": text, title: text });
}
