/**
 * Words for a try's score, and the list of everyone's.
 *
 * @typedef {"points" | "moves" | "milliseconds"} Measure
 * @typedef {{points: number[], outcome: "won" | "drawn" | "lost", length: number}} Score
 * @typedef {{marks: number[], margin: number | null}} AgainstPar
 *
 * @typedef {object} Placing
 * @property {number} place
 * @property {string | null} name
 * @property {boolean} you
 * @property {Score} score
 * @property {AgainstPar | null} [against_par]
 */

import { el } from "../../ui/dom.js";
import { numberText, say, signedText, stopwatchText } from "../../ui/phrases.js";
import { grid } from "../players/frame.js";

/**
 * "+12 points", "Won in 18 moves" or "Lost"
 * @param {Score} score
 * @param {Measure} measure
 */
export function scoreText({ points, outcome, length }, measure) {
  const total = sum(points);
  if (measure === "points")
    return say("daily.score.points", { count: Math.abs(total), points: signedText(total) });
  if (outcome !== "won") return say(`progress.games.${outcome}`);
  const time = stopwatchText(Math.round(length / 100));
  return say(`daily.score.${measure}`, { count: length, time });
}

/**
 * "7 points better than par"
 * @param {AgainstPar} against
 * @param {Measure} measure
 */
export function verdictText({ marks, margin }, measure) {
  const lead = margin ?? marks[0];
  if (lead === 0) return say("daily.verdict.level");
  const side = lead > 0 ? "better" : "worse";
  if (margin === null) return say(`daily.verdict.${side}`);
  const count = Math.abs(margin);
  const seconds = numberText(Math.ceil(count / 100) / 10);
  const by = say(`daily.by.${measure}`, { count, seconds });
  return say(`daily.verdict.${side}_by`, { by });
}

/**
 * Not emoji, for which a device may have no font.
 * @param {number} mark
 */
export function markSign(mark) {
  return ["▽", "=", "▲"][mark + 1];
}

/**
 * @param {Placing[]} placings
 * @param {Measure} measure
 */
export function placingsGrid(placings, measure) {
  // Elsewhere a margin exists only between two wins, and the score already ranks those.
  const hasMargins = measure === "points" && placings.some((each) => each.against_par);
  const rows = placings.map(({ place, name, you, score, against_par: against }) => {
    const who = you ? say("daily.you") : el("bdi", {}, name ?? say("daily.unnamed"));
    return [
      el(you ? "strong" : "span", {}, `${place}. `, who),
      measure === "points" ? signedText(sum(score.points)) : scoreText(score, measure),
      ...(hasMargins ? [signedText(against?.margin ?? 0)] : []),
    ];
  });
  const headings = ["player", "score", ...(hasMargins ? ["against_par"] : [])];
  return grid(
    headings.map((key) => say(`daily.heading.${key}`)),
    rows,
  );
}

/** @param {number[]} points */
function sum(points) {
  return points.reduce((total, each) => total + each);
}
