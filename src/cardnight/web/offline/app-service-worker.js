/** The app's service worker. It serves one whole build, and fetches the next beside it. */

/** @type {{version: string, page: string, files: Record<string, string>}} `cardnight site` fills it in. */
const BUILD = JSON.parse("BUILD");

/** @type {any} TypeScript cannot have a worker's globals beside a page's. */
const worker = self;
const ROOT = worker.registration.scope;
const CACHES = `cardnight ${ROOT} `;
const OWN_CACHE = CACHES + BUILD.version;

/** One wrong or missing file fails the lot, and the build before goes on serving. */
async function fetchBuild() {
  const cache = await caches.open(OWN_CACHE);
  const fetches = Object.entries(BUILD.files).map(async ([path, integrity]) => {
    const url = ROOT + path;
    const response = (await caches.match(url)) ?? (await fetch(url, { integrity }));
    await cache.put(url, response);
  });
  await Promise.all(fetches);
}

/** The build before is kept, since a page that it served may still ask for one of its files. */
async function dropOldBuilds() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHES) && name !== OWN_CACHE,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Only the front page asks. Another window may be in mid-game. */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(ROOT)).length <= 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode !== "navigate" || request.url.startsWith(`${ROOT}licences/`))
    return (await caches.match(request.url)) ?? fetch(request);
  const page = BUILD.page.replace('<base href="./">', `<base href="${ROOT}">`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(fetchBuild()),
  activate: (event) => event.waitUntil(dropOldBuilds()),
  message: (event) => event.waitUntil(takeOverIfAlone()),
  fetch: (event) => event.respondWith(answer(event.request)),
};
for (const [name, listener] of Object.entries(listeners)) worker.addEventListener(name, listener);
