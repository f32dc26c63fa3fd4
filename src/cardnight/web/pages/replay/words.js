/** What the viewer says about a replay. */

import { say, stopwatchText } from "../../ui/phrases.js";

/**
 * @import { Table } from "../../table/screen.js"
 * @import { Replay } from "./replay.js"
 * @typedef {ReturnType<typeof outcomeOf>} Outcome
 */

/**
 * @param {Replay} replay
 * @param {Table} table
 */
export function outcomeOf({ steps }, { word }) {
  const outcome = steps.at(-1)?.narration.outcome;
  if (!outcome)
    return { headline: say("replay.unfinished"), reason: "", standings: [], ledger: [] };
  return { ...outcome, headline: word(outcome.headline), reason: word(outcome.reason) };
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
