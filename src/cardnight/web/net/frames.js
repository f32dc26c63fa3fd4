/**
 * @typedef {import("../table/screen.js").Frame} Frame
 * @typedef {Pick<Frame, "view" | "result" | "narration" | "seq" | "deal"> & Extras} ViewMessage
 * @typedef {Pick<Frame, "commitment" | "ending"> & Waits} Extras
 * @typedef {{starts_in: number, turn_ends_in: number | null, took_back: boolean, paused: boolean}} Waits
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
  const follows = sameDeal ? seq === shown.seq + 1 : startsIn > 0 || seq === shown?.seq;
  const tookBack = message.took_back;
  const fresh = follows && !tookBack;
  const now = performance.now();
  const turnEndsAt = endsIn === null ? null : now + endsIn;
  const { narration, commitment, ending } = message;
  const startsAt = now + startsIn;
  const times = { opening: startsIn > 0, paused: message.paused, startsAt, turnEndsAt };
  const lockedUntil = sameDeal ? shown.lockedUntil : undefined;
  const sent = { view, result, narration, seq, deal, commitment, ending };
  return { ...sent, fresh, tookBack, ...times, lockedUntil };
}

/**
 * The frame that is showing, with a nudge or a lock-out added.
 * @param {Frame | null} shown
 * @param {{type: "nudge", move: string | null}
 *   | {type: "lockout", seat: number, milliseconds: number}} message
 * @returns {Frame | null}
 */
export function amendedFrame(shown, message) {
  if (!shown) return null;
  const again = { ...shown, fresh: false };
  if (message.type === "nudge") return { ...again, nudge: { move: message.move } };
  const end = performance.now() + message.milliseconds;
  return { ...again, lockedUntil: { ...shown.lockedUntil, [message.seat]: end } };
}
