/**
 * Has the server review a record. See `review/findings.py` for what the fields mean.
 *
 * @typedef {import("../../ui/phrases.js").Phrase} Phrase
 * @typedef {{notation: string, words: Phrase}} Said
 * @typedef {{chance: number, points: number | null}} Prospect
 * @typedef {{kind: string, cost: number, better: Said, reason: Phrase} & Prospect} Mistake
 * @typedef {{mistake: Mistake | null, certain_win: "found" | "missed" | null} & Prospect} Rating
 * @typedef {{number: number, seat: number, move: Said} & Rating} Verdict
 * @typedef {{kind: string, step: number, card: string, ms: number | null}} Miss
 * @typedef {{seat: number, points: [number, number][]}} Line
 *
 * @typedef {object} Play
 * @property {number | null} accuracy
 * @property {number | null} dealt
 * @property {number} par
 * @property {number} loss
 * @property {number | null} result
 *
 * @typedef {object} Pace
 * @property {number} seat
 * @property {number} plays
 * @property {number | null} median_ms
 * @property {number} fastest_ms
 * @property {number} slowest_ms
 * @property {number} races_won
 * @property {number} races_lost
 * @property {Miss[]} misses
 *
 * @typedef {{number: number, winner: number, loser: number, ms: number}} Race
 * @typedef {{kind: "turns", objective: string, moves: Verdict[], costliest: number[], seats: Play[]}} OfTurns
 * @typedef {{kind: "pace", timed: boolean, seats: Pace[], races: Race[]}} OfPace
 * @typedef {{steps: number, graph: Line[]} & (OfTurns | OfPace)} Review
 * @typedef {{review: Review, record: string, mistakes_kept: number}} Reviewed  The record is text.
 * @typedef {{type: "compiling"} | {type: "progress", done: number, total: number, ahead: number}} Progress
 */

import { Refusal, send } from "../../net/api.js";
import { word } from "../../ui/phrases.js";
import { bytesOf } from "../replay/records.js";

/**
 * @param {File} file
 * @param {(progress: Progress) => void} onProgress
 * @param {Record<string, string>} played  The `table` and `deal`, so that a player's mistakes are kept.
 * @returns {Promise<Reviewed>}
 */
export async function reviewOf(file, onProgress, played) {
  const query = played.table ? `?${new URLSearchParams(played)}` : "";
  const response = await send(`api/reviews${query}`, { method: "POST", body: await bytesOf(file) });
  if (!response.body) throw new Error("Cut short");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  let last = null;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      last = JSON.parse(event.slice("data: ".length));
      if (last.type === "compiling" || last.type === "progress") onProgress(last);
    }
  }
  if (last?.type === "review") return last;
  throw last?.type === "refused" ? new Refusal(word(last.phrase)) : new Error("Cut short");
}
