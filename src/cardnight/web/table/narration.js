/**
 * Words what a game says about itself. The one source is `games/NAME/narration.py`, and
 * `core/narration.py` has the meanings of these types.
 *
 * @typedef {{key: string, details?: {[name: string]: Part}, about?: number[]}} Sentence
 * @typedef {string | number | Sentence | {seat: number} | {cards: string[]} | Part[]} Part
 * @typedef {{sentence: Sentence, urgent: boolean}} Prompt
 * @typedef {{seat: number, notes: Sentence[], place?: Sentence, team?: string}} Standing
 * @typedef {{sentence: Sentence, cards: string[]}} LedgerLine
 * @typedef {{headline: Sentence, reason: Sentence, standings: Standing[], ledger: LedgerLine[]}} Outcome
 * @typedef {{news: Sentence[], prompt: Prompt, outcome: Outcome | null}} Narration
 */

import { cardText } from "../cards/card.js";
import { listOf, say } from "../ui/phrases.js";
import { nameOf } from "./names.js";

/**
 * In the page's language, with the table's names, and with "you" for its own seat.
 * @param {import("./screen.js").TableInfo} info
 * @param {Part} part
 * @returns {string}
 */
export function worded(info, part) {
  if (typeof part !== "object") return String(part);
  if (Array.isArray(part)) return listOf(part.map((each) => worded(info, each)));
  if ("seat" in part) return nameOf(info, part.seat);
  if ("cards" in part) return part.cards.map(cardText).join(" ");

  const { key, about = [] } = part;
  const form = about.some((seat) => seat === info.seat) ? "you" : "they";
  const details = Object.entries({ name: about.map((seat) => ({ seat })), ...part.details }).map(
    ([name, each]) => [name, typeof each === "object" ? worded(info, each) : each],
  );
  return say(about.length ? `${key}.${form}` : key, Object.fromEntries(details));
}
