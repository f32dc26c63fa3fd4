/** The ways to a finished deal's review, its replay and its record, and to a challenge on it. */

import { offers } from "../net/features.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

/** @import { TableInfo } from "./screen.js" */

/**
 * @param {string} code
 * @param {number} deal
 * @param {string} [target]  Where the pages open.
 * @param {TableInfo} [info]  Without it, no challenge is offered.
 */
export function recordLinks(code, deal, target, info) {
  const record = `api/tables/${code}/record?deal=${deal}`;
  const challenge = { href: `challenge/${code}?deal=${deal}`, target };
  return el(
    "div",
    { class: "record-links" },
    offers("search") &&
      el("a", { href: `review/${code}?deal=${deal}`, target }, say("replay.review")),
    el("a", { href: `replay/${code}?deal=${deal}`, target }, say("fairness.record.replay")),
    el("a", { href: record, download: true }, say("fairness.record.download")),
    info && mayChallenge(info) && el("a", challenge, say("fairness.record.challenge")),
  );
}

/**
 * One person among bots may, unless others are still to play these cards.
 * @param {TableInfo} info
 */
function mayChallenge({ seat, seats, fixture }) {
  const isAlone = seat !== null && seats.every((sitter, each) => each === seat || sitter?.bot);
  const today = new Date().toISOString().slice(0, "2026-12-30".length);
  return (
    offers("players") &&
    isAlone &&
    (!fixture || (fixture.kind === "daily" && fixture.event < today))
  );
}

/** @param {TableInfo} info */
export function finishedDeals({ deal, phase }) {
  return phase === "playing" ? deal - 1 : deal;
}
