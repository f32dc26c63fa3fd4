/**
 * @typedef {import("../shell/screen.js").Frame} Frame
 * @typedef {Pick<Frame, "view" | "result" | "seq" | "deal"> & {starts_in: number}} ViewMessage
 */

/**
 * The frame to show for a view from the server, or null if it is older than the one showing.
 * @param {Frame | null} shown
 * @param {ViewMessage} message
 * @returns {Frame | null}
 */
export function nextFrame(shown, { view, result, seq, deal, starts_in: startsIn }) {
  if (shown && (deal < shown.deal || seq < shown.seq)) return null;
  const sameDeal = shown?.deal === deal;
  const fresh = sameDeal ? seq === shown.seq + 1 : startsIn > 0 || seq === shown?.seq;
  return { view, result, seq, deal, fresh, startsAt: performance.now() + startsIn };
}
