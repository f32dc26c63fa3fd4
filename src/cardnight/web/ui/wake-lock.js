/** Keeps the screen on. Browsers offer that only over HTTPS and on localhost. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // A device that is saving its battery may refuse.
  const ask = () => navigator.wakeLock?.request("screen").catch(() => null);
  lock = wanted && !document.hidden ? ask() : undefined;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
