/**
 * @typedef {import("../shell/screen.js").Frame} Frame
 * @typedef {Pick<Frame, "view" | "result" | "seq" | "deal" | "commitment" | "ending"> & Waits} ViewMessage
 * @typedef {{starts_in: number, turn_ends_in: number | null}} Waits
 */

/**
 * The frame to show for a view from the server, or null if it is older than the one showing.
 * @param {Frame | null} shown
 * @param {ViewMessage} message
 * @returns {Frame | null}
 */
export function nextFrame(shown, message) {
  const { view, result, seq, deal, starts_in: startsIn, turn_ends_in: endsIn } = message;
  if (shown && (deal < shown.deal || seq < shown.seq)) return null;
  const sameDeal = shown?.deal === deal;
  const fresh = sameDeal ? seq === shown.seq + 1 : startsIn > 0 || seq === shown?.seq;
  const now = performance.now();
  const turnEndsAt = endsIn === null ? null : now + endsIn;
  const { commitment, ending } = message;
  const startsAt = now + startsIn;
  return { view, result, seq, deal, commitment, ending, fresh, startsAt, turnEndsAt };
}
