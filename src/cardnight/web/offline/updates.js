/** Installs the app for use with no signal, and lets a new build in when no game is on. */

/**
 * @param {Promise<unknown>} engineReady  Until then, the line and the processor are the engine's.
 * @param {() => boolean} isAtFront
 * @param {(isInstalled: boolean) => void} onInstalled
 */
export async function keepInstalled(engineReady, isAtFront, onInstalled) {
  try {
    const workers = navigator.serviceWorker;
    // Even after a failure, which a later build may mend. Not sooner, since a worker that is
    // still answering this page's requests does not make way.
    await Promise.allSettled([engineReady]);
    const earlier = await workers.getRegistration();
    if (earlier?.scope === document.baseURI && earlier.waiting && isAtFront()) {
      workers.addEventListener("controllerchange", () => isAtFront() && location.reload());
      earlier.waiting.postMessage("take over");
    }
    const registration = await workers.register("sw.js");
    if (registration.active) return void (await registration.update().catch(() => {}));
    const worker = registration.installing ?? registration.waiting;
    worker?.addEventListener("statechange", () => {
      if (["activated", "redundant"].includes(worker.state))
        onInstalled(worker.state === "activated");
    });
  } catch {
    // Plain http, or storage that is blocked.
    onInstalled(false);
  }
}
