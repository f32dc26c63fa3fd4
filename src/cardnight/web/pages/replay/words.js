/** What the viewer says about a replay. */

import { listOf, say, stopwatchText } from "../../ui/phrases.js";
import { frameOf } from "./replay.js";

/**
 * @import { ScreenModule, Table } from "../../table/screen.js"
 * @import { Replay } from "./replay.js"
 * @typedef {ReturnType<typeof outcomeOf>} Outcome
 */

/**
 * @param {Replay} replay
 * @param {ScreenModule} module
 * @param {Table} table
 */
export function outcomeOf(replay, module, table) {
  const { result, steps, game } = replay;
  if (!result) return { headline: say("replay.unfinished"), reason: "", standings: [] };
  const summary = module.summary?.(frameOf(replay, steps.length - 1), table) ?? {};
  const count = result.winners.length;
  const winners = listOf(result.winners.map(table.nameOf));
  const plain = count ? say("web.ending.they_win", { count, winners }) : say("web.ending.draw");
  return {
    headline: summary.headline ?? plain,
    reason: summary.reason ?? say(`${game}.reason.${result.reason}`, { winners }),
    standings: summary.standings ?? [],
  };
}

/**
 * A sentence for each step that won a race.
 * @param {Replay} replay
 * @param {Table} table
 */
export function racesByStep({ races, steps }, table) {
  /** @type {Map<number, string>} */
  const told = new Map();
  for (const { move, loser, margin } of races) {
    const step = move + 1;
    const winner = table.nameOf(steps[step].seat ?? 0);
    const text = say("replay.race", { winner, loser: table.nameOf(loser), ms: margin });
    told.set(step, told.has(step) ? `${told.get(step)} ${text}` : text);
  }
  return told;
}

/**
 * "1:07.4"
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  return stopwatchText(Math.floor(milliseconds / 100));
}
