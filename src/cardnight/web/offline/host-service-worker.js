/** A server's service worker. It caches nothing: with no signal, it leads to the offline app. */

/** @type {any} TypeScript cannot have a worker's globals beside a page's. */
const host = self;

host.addEventListener("install", () => host.skipWaiting());
host.addEventListener("fetch", (/** @type {any} */ event) => {
  const { scope } = host.registration;
  const { mode, url } = event.request;
  const away = url.slice(scope.length);
  if (mode !== "navigate" || /^(api|offline)\//.test(away)) return;
  const toApp = () => Response.redirect(`${scope}offline/?${new URLSearchParams({ away })}`);
  event.respondWith(fetch(event.request).catch(toApp));
});
