/** Who has taken hints, for the whole table to see. */

import { say } from "../../ui/phrases.js";
import { nameOf } from "../names.js";

/** @import { Figure, TableInfo } from "../screen.js" */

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

/**
 * @param {TableInfo} info
 * @returns {Figure[]}
 */
export function hintFigures(info) {
  return info.seats.flatMap((sitter, seat) => {
    if (!sitter?.hints) return [];
    return { label: say("hints.count", { name: nameOf(info, seat) }), value: String(sitter.hints) };
  });
}
