/**
 * The positions worth a second look, in words.
 *
 * @typedef {object} Moment
 * @property {number} step  The table at which the chance stood.
 * @property {number} seat
 * @property {string} kind
 * @property {string[]} lines  For its card.
 * @property {string} comment  For the line under the table.
 * @property {boolean} listed  One of the few that get a card.
 *
 * @typedef {(seat: number) => string} NameOf
 * @import { OfPace, OfTurns, Review } from "./findings.js"
 */

import { say, withMinusSign } from "../../ui/phrases.js";

const MISSES_LISTED = 3;

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

/**
 * @param {number} amount
 * @param {Intl.NumberFormatOptions} [options]
 */
function tenths(amount, options) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return amount.toLocaleString(document.documentElement.lang, { ...digits, ...options });
}

/**
 * @param {number} points
 * @param {Intl.NumberFormatOptions} [options]
 */
function signed(points, options) {
  return withMinusSign(tenths(points, { signDisplay: "exceptZero", ...options }));
}

/**
 * The worst first.
 * @param {Review} review
 * @param {NameOf} nameOf
 * @returns {Moment[]}
 */
export function momentsOf(review, nameOf) {
  return review.kind === "turns" ? mistakes(review, nameOf) : misses(review, nameOf);
}

/**
 * What there is to say of one seat's whole game.
 * @param {Review} review
 * @param {number} seat
 */
export function summaryOf(review, seat) {
  if (review.kind === "turns") return playOf(review, seat);
  const pace = review.seats[seat];
  const { median_ms: median, fastest_ms: fastest, slowest_ms: slowest } = pace;
  return [
    median === null ? "" : say("review.reaction", { median, fastest, slowest }),
    say("review.miss_tally", { plays: pace.plays, count: pace.misses.length }),
    review.timed ? say("review.race_tally", { won: pace.races_won, lost: pace.races_lost }) : "",
  ].filter(Boolean);
}

/**
 * The move at which a seat first took a certain win, if it did.
 * @param {OfTurns} review
 * @param {number} seat
 */
export function certainWinOf({ moves }, seat) {
  return moves.find((move) => move.seat === seat && move.certain_win === "found")?.number;
}

/**
 * @param {OfTurns} review
 * @param {number} seat
 */
function playOf(review, seat) {
  const own = review.moves.filter((move) => move.seat === seat);
  const count = own.filter((move) => move.mistake).length;
  const { dealt, par, loss, result } = review.seats[seat];
  const lines = [];
  if (review.objective === "points") {
    if (dealt !== null)
      lines.push(say("review.luck.points", { dealt: signed(dealt), loss: tenths(loss) }));
    if (result !== null)
      lines.push(say("review.scored", { points: signed(result, { minimumFractionDigits: 0 }) }));
  } else if (dealt !== null) {
    const shares = { dealt: percent(dealt), par: percent(par), loss: percent(loss) };
    lines.push(say("review.luck.win", shares));
  }
  lines.push(say("review.tally", { count, moves: own.length }));
  const number = certainWinOf(review, seat);
  return number ? [...lines, say("review.found", { number })] : lines;
}

/**
 * @param {OfTurns} review
 * @param {NameOf} nameOf
 */
function mistakes({ moves, costliest }, nameOf) {
  const moments = moves.flatMap(({ number, seat, move, chance, points, mistake, certain_win }) => {
    if (!mistake) return [];
    const advice = say("review.better", { move: mistake.better.words, reason: mistake.reason });
    const [played, better] = [chance, mistake.chance].map(percent);
    const lines = [say("review.played", { move: move.words }), advice];
    if (points !== null && mistake.points !== null)
      lines.push(say("review.points", { played: signed(points), better: signed(mistake.points) }));
    else if (played !== better) lines.push(say("review.chances", { played, better }));
    const comment = `${say("review.coming", { name: nameOf(seat), move: move.words })} ${advice}`;
    const listed = costliest.includes(number);
    const kind = certain_win ? "missed_certain_win" : mistake.kind;
    return [{ step: number - 1, seat, kind, lines, comment, listed }];
  });
  return moments.sort((a, b) => costliest.indexOf(a.step + 1) - costliest.indexOf(b.step + 1));
}

/**
 * @param {OfPace} review
 * @param {NameOf} nameOf
 */
function misses({ seats }, nameOf) {
  return seats.flatMap(({ seat, misses }) =>
    misses.map(({ kind, step, card, ms }, rank) => {
      const seconds = tenths((ms ?? 0) / 1000);
      const told = say(`review.miss.${ms === null ? "untimed" : kind}`, { card, seconds });
      const comment = `${nameOf(seat)}: ${told}`;
      return { step, seat, kind, lines: [told], comment, listed: rank < MISSES_LISTED };
    }),
  );
}
