/**
 * The end screen's figures.
 *
 * @import { Figure, Table } from "../../table/screen.js"
 * @import { Frame } from "./view.js"
 */

import { reactionText } from "../../lobby/reaction-slider.js";
import { say, stopwatchText } from "../../ui/phrases.js";
import { bestAfter, contestOf, opponentAt } from "./bests.js";

const MINUTE = 60_000;

/**
 * Your own figures. With no seat: both players', or at a larger table the winner's.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Figure[]}
 */
export function figuresOf(frame, table) {
  const { ending, result } = frame;
  if (!ending || !result) return [];
  const { seat, players } = table.info;
  const others = players === 2 ? [0, 1] : result.winners.slice(0, 1);
  const seats = seat === null ? others : [seat];

  /**
   * @param {string} name
   * @param {(seat: number) => number} count
   */
  const figure = (name, count) => ({
    label: say(`speed.figure.${name}`),
    value: seats.map(count).join(" · "),
    note: seat === null ? seats.map(table.nameOf).join(" · ") : undefined,
  });
  const minutes = ending.milliseconds / MINUTE;
  return [
    { label: say("speed.figure.time"), value: timeText(ending.milliseconds) },
    figure("pace", (each) => (minutes ? Math.round(ending.cards_played[each] / minutes) : 0)),
    figure("races", (each) => ending.races_won[each]),
    ...personalBest(frame, table),
  ];
}

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Figure[]}
 */
function personalBest({ ending, result, view }, { info }) {
  const opponent = opponentAt(info);
  if (!ending || !opponent) return [];
  const deal = ending.proof.commitment;
  const won = result?.reason === "speed" && result.winners[0] === info.seat;
  const contest = contestOf(opponent, view.tops.length, view.rules);
  const best = bestAfter(contest, deal, won ? ending.milliseconds : null);
  if (!best) return [];
  const [against] = best.contest.split("/");
  const reaction = Number(against);
  const bots = reaction ? reactionText(reaction) : say(`web.level.${against}`);
  return [
    {
      label: say(`speed.figure.${best.deal === deal ? "new_best" : "best"}`),
      value: timeText(best.milliseconds),
      note: say("speed.figure.wins", { count: best.wins, bots }),
    },
  ];
}

/**
 * "0:42.5"
 * @param {number} milliseconds
 */
function timeText(milliseconds) {
  return stopwatchText(Math.round(milliseconds / 100));
}
