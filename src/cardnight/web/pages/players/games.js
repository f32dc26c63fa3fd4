/**
 * The dated list of a player's games.
 *
 * @typedef {object} PlayedGame
 * @property {string} code
 * @property {number} deal
 * @property {string} game
 * @property {number} seat
 * @property {number[]} winners
 * @property {boolean} rated
 * @property {number} finished_at
 * @property {PlayedSeat[]} seats
 * @property {number | null} rating
 * @property {number | null} gain
 *
 * @typedef {{name: string | null, bot: string | null, won: boolean, left: boolean}} PlayedSeat
 */

import { request } from "../../net/api.js";
import { recordLinks } from "../../table/record-links.js";
import { el } from "../../ui/dom.js";
import { listOf, say, signedText } from "../../ui/phrases.js";
import { action, botName, dateText, note } from "./frame.js";

export async function myGames() {
  const days = el("div", { class: "played" });
  const more = action(say("progress.games.older"), async () => {
    const [first] = await showPage();
    first?.querySelector("a")?.focus();
  });
  let query = "";
  let day = { title: "", list: el("ul") };

  async function showPage() {
    /** @type {{games: PlayedGame[], next: string | null}} */
    const { games, next } = await request(`api/players/me/games${query}`);
    query = `?before=${next}`;
    more.hidden = next === null;
    return games.map((game) => {
      const title = dateText(game.finished_at, { dateStyle: "full" });
      if (title !== day.title) {
        day = { title, list: el("ul") };
        days.append(el("h2", {}, title), day.list);
      }
      return day.list.appendChild(row(game));
    });
  }

  return (await showPage()).length ? [days, more] : [note(say("progress.games.none"))];
}

/** @param {PlayedGame} game */
function row(game) {
  const outcome = outcomeOf(game);
  const { rating, gain } = game;
  const facts = [
    dateText(game.finished_at, { timeStyle: "short" }),
    rating && say("progress.games.rated", { rating, gain: signedText(gain ?? 0) }),
    say("web.front.with", { names: listOf(companyAt(game)) }),
  ];
  return el(
    "li",
    { "data-outcome": outcome },
    el(
      "p",
      {},
      el("strong", {}, say(`${game.game}.title`)),
      el("span", { class: "played-outcome" }, say(`progress.games.${outcome}`)),
    ),
    note(facts.filter(Boolean).join(" · ")),
    recordLinks(game.code, game.deal),
  );
}

/** @param {PlayedGame} game */
function outcomeOf({ seats, seat, winners }) {
  if (seats[seat].left) return "left";
  if (seats[seat].won) return "won";
  return winners.length ? "lost" : "drawn";
}

/**
 * Bots of one level are named once.
 * @param {PlayedGame} game
 */
function companyAt({ seats, seat: own }) {
  const people = seats.flatMap(({ name, bot }, seat) =>
    bot || seat === own ? [] : (name ?? say("web.seat.player", { number: seat + 1 })),
  );
  const levels = [...new Set(seats.flatMap(({ bot }) => bot ?? []))];
  const bots = levels.map((level) => {
    const count = seats.filter(({ bot }) => bot === level).length;
    return count > 1 ? `${count} × ${botName(level)}` : botName(level);
  });
  return [...people, ...bots];
}
