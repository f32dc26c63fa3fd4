/**
 * A player's figures at one game, for their own page and their public one.
 *
 * @typedef {object} Progress  Each part is by game, and a public profile may lack any.
 * @property {Record<string, import("../../net/player.js").Rating>} [ratings]
 * @property {Record<string, [date: number, rating: number][]>} [graphs]
 * @property {Record<string, Statistics>} [statistics]
 *
 * @typedef {object} Statistics
 * @property {number} games
 * @property {number} wins
 * @property {number} par
 * @property {number | null} reaction
 * @property {number | null} quickest
 */

import { el, svg } from "../../ui/dom.js";
import { numberText, say } from "../../ui/phrases.js";
import { dateText } from "./frame.js";

const GRID = 50; // the graph's ends are rounded to so many points

/**
 * Nothing, if the game has not been played.
 * @param {string} game
 * @param {Progress} progress
 */
export function figuresAt(game, { ratings, graphs, statistics }) {
  const [rating, points, played] = [ratings?.[game], graphs?.[game], statistics?.[game]];
  const items = [...(rating ? [ratingFigure(rating)] : []), ...(played ? playFigures(played) : [])];
  if (!items.length) return [];
  return [el("dl", { class: "players-figures" }, items), points && graph(points)];
}

/** @param {import("../../net/player.js").Rating} rating */
function ratingFigure({ rating, games: count, provisional }) {
  const about = say(`progress.figure.${provisional ? "provisional" : "settled"}`, { count });
  return figure("rating", ratingText({ rating, provisional }), about);
}

/** @param {{rating: number, provisional: boolean}} rating */
export function ratingText({ rating, provisional }) {
  return provisional ? `${rating}?` : String(rating);
}

/** @param {Statistics} statistics */
function playFigures({ games, wins, par, reaction, quickest }) {
  const percent = (/** @type {number} */ share) => numberText(share, { style: "percent" });
  const seconds = (/** @type {number} */ milliseconds) =>
    say("progress.figure.seconds", {
      seconds: numberText(milliseconds / 1000, { maximumFractionDigits: 2 }),
    });
  const won = say("progress.figure.against_par", { wins, games, par: percent(par) });
  const figures = [figure("win_rate", percent(wins / games), won)];
  if (reaction === null || quickest === null) return figures;
  const best = say("progress.figure.quickest", { time: seconds(quickest) });
  return [...figures, figure("reaction", seconds(reaction), best)];
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} about
 */
function figure(name, value, about) {
  const parts = [
    el("dd", { class: "players-value" }, value),
    el("dd", { class: "players-note" }, about),
  ];
  return el("div", { "data-figure": name }, el("dt", {}, say(`progress.figure.${name}`)), parts);
}

/**
 * Games are evenly spaced, so that a month away leaves no gap.
 * @param {[date: number, rating: number][]} points
 */
function graph(points) {
  const ratings = points.map(([, rating]) => rating);
  const low = GRID * Math.ceil(Math.min(...ratings) / GRID - 1);
  const high = GRID * Math.floor(Math.max(...ratings) / GRID + 1);
  const line = ratings.map(
    (rating, at) => `${at / (ratings.length - 1)},${(high - rating) / (high - low)}`,
  );
  const ends = [points[0], points[points.length - 1]];
  const label = say("progress.figure.graph", { first: ends[0][1], last: ends[1][1] });
  const spans = (/** @type {(string | number)[]} */ texts) =>
    texts.map((text) => el("span", {}, text));
  return el(
    "div",
    { class: "rating-graph", role: "img", "aria-label": label },
    el("div", {}, spans([high, low])),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("polyline", { points: line.join(" ") }),
    ),
    el("div", {}, spans(ends.map(([date]) => dateText(date)))),
  );
}
