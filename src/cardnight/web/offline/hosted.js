/** On a server that has the offline app: fetches it in the background, for when the signal goes. */

// So that a table's opening has the line to itself.
const AFTER = 3000;

async function install() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  const workers = navigator.serviceWorker;
  const app = await workers.register("offline/sw.js");
  const { active, installing } = app;
  // Only once the app is whole is there somewhere to lead to.
  if (active) await Promise.all([workers.register("sw.js"), app.update()]);
  installing?.addEventListener("statechange", () => {
    if (installing.state === "activated") workers.register("sw.js").catch(console.warn);
  });
}

if ("serviceWorker" in navigator) setTimeout(() => install().catch(console.warn), AFTER);

export {};
