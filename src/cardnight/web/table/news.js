/** Comings, goings and hints taken, for the status line. */

import { say } from "../ui/phrases.js";
import { nameOf } from "./names.js";

/** @import { Sitter, TableInfo } from "./screen.js" */

/**
 * @param {TableInfo} before
 * @param {TableInfo} now
 */
export function comingsAndGoings(before, now) {
  const sentences = now.seats.flatMap((sitter, seat) => {
    const was = before.seats[seat];
    const change = was && sitter && seat !== now.seat && changeIn(was, sitter);
    if (!change) return [];
    return say(`evening.news.${change}`, { name: nameOf(change === "left" ? before : now, seat) });
  });
  return sentences.join(" ");
}

/**
 * @param {Sitter} was
 * @param {Sitter} is
 */
function changeIn(was, is) {
  if (is.bot) return was.bot ? null : "left";
  if (was.bot) return "joined";
  if (is.minded && !was.minded) return "minded";
  if (is.away && !was.away) return "away";
  if ((was.away || was.minded) && !is.away && !is.minded) return "back";
  return null;
}

/**
 * @param {TableInfo} before
 * @param {TableInfo} now
 */
export function hintsTaken(before, now) {
  const sentences = now.seats.map((sitter, seat) => {
    const more = seat !== now.seat && (sitter?.hints ?? 0) > (before.seats[seat]?.hints ?? 0);
    return more && say("hints.taken", { name: nameOf(now, seat) });
  });
  return sentences.filter(Boolean).join(" ");
}
