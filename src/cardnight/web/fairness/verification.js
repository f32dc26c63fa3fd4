/**
 * Holds what a table reveals at the end of a deal against what this browser saw.
 *
 * @import { Note } from "./deal-log.js"
 *
 * @typedef {object} Reveal
 * @property {{commitment: string, secret: string, contributions: string[]}} proof
 * @property {(number | null)[]} first_moves  By seat: the last view before its first move.
 *
 * @typedef {object} Deal
 * @property {number} players
 * @property {object} rules
 * @property {boolean} arranged
 * @property {import("./shuffler.js").Dealing} dealing
 *
 * @typedef {object} Verdict
 * @property {"verified" | "partial" | "unchecked" | "failed"} grade
 * @property {string[]} reasons  Names of phrases, under `fairness.reason`.
 */

import { commitmentTo, dealKey, inDeckOrder, shuffler } from "./shuffler.js";

// Any freedom in spelling would let a table try several keys, and pick its favourite.
const VALUE = /^[0-9a-f]{64}$/;
const FAULTS = ["malformed", "changed", "secret", "contribution", "bot", "hand"];

/**
 * @param {Note} note
 * @param {Reveal | null | undefined} reveal
 * @param {Deal} deal
 * @returns {Verdict}
 */
export function verifyDeal(note, reveal, deal) {
  if (!reveal?.proof && !note.commitment) return { grade: "unchecked", reasons: ["no_proof"] };
  const reasons = [...new Set(findings(note, reveal, deal))];
  const faults = reasons.filter((reason) => FAULTS.includes(reason));
  if (faults.length > 0) return { grade: "failed", reasons: faults };
  if (!note.commitment) return { grade: "unchecked", reasons: ["came_after"] };
  return { grade: reasons.length > 0 ? "partial" : "verified", reasons };
}

/**
 * Each check that fails, and each that cannot be made.
 * @param {Note} note
 * @param {Reveal | null | undefined} reveal
 * @param {Deal} deal
 * @returns {Generator<string, void, void>}
 */
function* findings(note, reveal, { players, rules, arranged, dealing }) {
  if (!reveal || !isWellFormed(reveal.proof, players)) return yield "malformed";
  const { commitment, secret, contributions } = reveal.proof;
  if (note.changed || commitment !== (note.commitment ?? commitment)) yield "changed";
  if (commitmentTo(secret) !== (note.commitment ?? commitment)) yield "secret";
  if (note.bots?.some((seat) => contributions[seat])) yield "bot";
  if (arranged) yield "arranged";

  const parts = Object.values(note.parts);
  if (!parts.some((part) => part.shown)) yield "watched";
  const hands = dealing.hands(shuffler(dealKey(secret, contributions)), players, rules);
  for (const { contribution, accepted, shown } of parts) {
    if (!shown) continue;
    if (contributions[shown.seat] !== contribution) {
      if (accepted) yield "contribution";
      else if (!arranged) yield "not_contributed";
    }
    if (arranged) continue;
    if (shown.seq > (reveal.first_moves?.[shown.seat] ?? Infinity)) yield "hand_unseen";
    else if (!sameCards(shown.hand, hands[shown.seat] ?? [])) yield "hand";
  }
}

/**
 * @param {Reveal["proof"] | undefined} proof
 * @param {number} players
 */
function isWellFormed(proof, players) {
  /** @param {unknown} value */
  const isValue = (value) => typeof value === "string" && VALUE.test(value);
  return (
    Array.isArray(proof?.contributions) &&
    proof.contributions.length === players &&
    proof.contributions.every((each) => each === "" || isValue(each)) &&
    isValue(proof.secret)
  );
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
function sameCards(some, others) {
  return inDeckOrder(some).join() === inDeckOrder(others).join();
}
