/**
 * One game's part of a day: the way to play it, and then the score, par and the day's table.
 *
 * @typedef {object} DailyGame
 * @property {string} game
 * @property {number} deals
 * @property {import("./scores.js").Measure} measure
 * @property {number} finishers
 * @property {import("./frame.js").Try | null} mine
 * @property {Score | null} par
 * @property {"ready" | "searching" | "compiling" | "failed" | null} par_state
 * @property {import("./scores.js").Placing[]} table
 */

import { el } from "../../ui/dom.js";
import { say, signedText } from "../../ui/phrases.js";
import { grid, note, panel } from "../players/frame.js";
import { tableButton } from "./frame.js";
import { markSign, placingsGrid, scoreText, verdictText } from "./scores.js";

/** @import { Score } from "./scores.js" */

const SHOWN_UNASKED = 10;

/**
 * @param {DailyGame} daily
 * @param {string} day
 * @param {boolean} isToday
 */
export function gamePanel(daily, day, isToday) {
  const { game, mine, finishers } = daily;
  const route = `api/daily/${game}?day=${day}`;
  const element = panel(
    say(`${game}.title`),
    mine?.score ? result(daily, mine.score) : invitation(daily, route, isToday),
    parNote(daily),
    daily.table.length > 0
      ? daysTable(daily)
      : finishers > 0 && note(say("daily.finishers", { count: finishers })),
    mine?.score && mine.code && tableButton(say("daily.look_back"), route, false),
  );
  element.dataset.game = game;
  return element;
}

/**
 * @param {DailyGame} daily
 * @param {string} route
 * @param {boolean} isToday
 */
function invitation({ game, deals, measure, mine }, route, isToday) {
  const about = el("p", {}, say(`daily.about.${measure}`, { count: deals }));
  if (mine?.code) {
    const progress = deals > 1 && note(say("daily.progress", { played: mine.played, deals }));
    return [about, progress, tableButton(say("daily.resume"), route)];
  }
  // With no day named, a page left open past midnight still starts a game: the new day's.
  if (isToday && !mine) return [about, tableButton(say("daily.play"), `api/daily/${game}`)];
  return [note(say(`daily.${mine ? "not_finished" : "not_played"}`))];
}

/**
 * @param {DailyGame} daily
 * @param {Score} score
 */
function result({ measure, mine, par }, score) {
  const own = scoreText(score, measure);
  const against = mine?.against_par;
  if (!(against && par)) return [el("p", { class: "players-value" }, own)];
  return [
    el("p", { class: "players-value" }, verdictText(against, measure)),
    el("p", {}, say("daily.yours_and_par", { own, par: scoreText(par, measure) })),
    score.points.length > 1 && dealByDeal(score, par, against.marks),
  ];
}

/**
 * @param {Score} score
 * @param {Score} par
 * @param {number[]} marks
 */
function dealByDeal(score, par, marks) {
  const headings = marks.map((mark, deal) => `${deal + 1} ${markSign(mark)}`);
  const element = grid(
    [say("daily.heading.deal"), ...headings],
    [
      [say("daily.you"), ...score.points.map(signedText)],
      [say("daily.heading.par"), ...par.points.map(signedText)],
    ],
  );
  element.classList.add("daily-deals");
  return element;
}

/** @param {DailyGame} daily */
function parNote({ par, par_state: state, measure, mine }) {
  if (par) return !mine?.score && note(say("daily.par.was", { par: scoreText(par, measure) }));
  return state && note(say(`daily.par.${state}`));
}

/** @param {DailyGame} daily */
function daysTable({ table, finishers: count, measure }) {
  const place = table.find(({ you }) => you)?.place;
  const summary = place ? say("daily.table.yours", { place, count }) : say("daily.table.title");
  return el(
    "details",
    { class: "daily-table", open: table.length <= SHOWN_UNASKED },
    el("summary", {}, summary),
    placingsGrid(table, measure),
  );
}
