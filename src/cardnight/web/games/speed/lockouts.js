/** Which seats are locked out, for as long as they are. */

/**
 * @param {import("./places.js").Place[]} places
 * @param {() => void} onRelease
 * @param {AbortSignal} signal
 */
export function lockoutsOf(places, onRelease, signal) {
  /** @type {number[]} By seat: the end of the last lock-out that was shown. */
  const ends = [];
  /** @type {Map<number, number>} The timer of each seat that is locked out. */
  const timers = new Map();
  signal.addEventListener("abort", () => {
    for (const timer of timers.values()) clearTimeout(timer);
  });

  /** @param {number} seat */
  function release(seat) {
    timers.delete(seat);
    places[seat].lock(0);
    onRelease();
  }

  return {
    has: (/** @type {number | null} */ seat) => seat !== null && timers.has(seat),

    /**
     * @param {number} seat
     * @param {import("./view.js").Frame} frame
     */
    take(seat, { lockedUntil }) {
      const end = lockedUntil?.[seat] ?? 0;
      const left = end - performance.now();
      if (left <= 0 || end === ends[seat]) return;
      ends[seat] = end;
      clearTimeout(timers.get(seat));
      timers.set(seat, setTimeout(release, left, seat));
      places[seat].lock(left);
    },
  };
}
