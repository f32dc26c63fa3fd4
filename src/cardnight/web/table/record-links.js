/** The ways to a finished deal's review, its replay and its record. */

import { el } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

/**
 * @param {string} code
 * @param {number} deal
 * @param {string} [target]  Where the review and the replay open.
 */
export function recordLinks(code, deal, target) {
  const record = `api/tables/${code}/record?deal=${deal}`;
  return el(
    "div",
    { class: "record-links" },
    el("a", { href: `review/${code}?deal=${deal}`, target }, say("replay.review")),
    el("a", { href: `replay/${code}?deal=${deal}`, target }, say("fairness.record.replay")),
    el("a", { href: record, download: true }, say("fairness.record.download")),
  );
}

/** @param {import("./screen.js").TableInfo} info */
export function finishedDeals({ deal, phase }) {
  return phase === "playing" ? deal - 1 : deal;
}
