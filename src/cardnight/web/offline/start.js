/** Starts the offline app: the engine in its worker, and over it the same client as a server's. */

import { fileNameOf } from "../net/api.js";
import { transport } from "../net/transport.js";
import { el } from "../ui/dom.js";
import { startEngine } from "./engine.js";
import { appStatus } from "./status.js";
import { keepInstalled } from "./updates.js";

const STATIC = new URL("../", import.meta.url);

// The address changes under the page, and what is relative must not follow it.
const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
const root = new URL("../../", STATIC).href;
base.href = root;

const query = new URLSearchParams(location.search);
const [wanted, unreachable] = [query.get("at"), query.get("away")];
if (wanted !== null || unreachable !== null || location.pathname.endsWith("/index.html"))
  history.replaceState(null, "", root + (wanted ?? ""));

const isAtFront = () => location.origin + location.pathname === root;
const status = appStatus();
const engine = startEngine({ ...status, conflict: () => location.reload() });

transport.tokenPrefix = "app.";
transport.socket = engine.socket;
transport.fetch = async (url, options) => {
  if (url.startsWith(STATIC.href)) return fetch(url, options);
  if (url !== "api/games") return engine.fetch(url, options);
  // Any page but the first is drawn only once it can be used.
  if (!isAtFront()) await engine.ready;
  return fetch(new URL("games.json", STATIC));
};

/** A static host knows only the first page, and none of the engine's files. */
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.href.startsWith(root)) return;
  const path = link.href.slice(root.length);
  if (path.startsWith("api/")) {
    event.preventDefault();
    download(path);
  } else if (/^(?![?#]|licences\/)./.test(path) && !navigator.serviceWorker?.controller) {
    if (!link.hash) link.href = `${root}?${new URLSearchParams({ at: path })}`;
  }
});

/** @param {string} path */
async function download(path) {
  const response = await engine.fetch(path, {});
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: fileNameOf(response) }).click();
}

engine.ready.then(status.ready, status.failed);
keepInstalled(engine.ready, isAtFront, status.installed);
const { phrasesLoaded } = await import("../main.js");
phrasesLoaded?.then(() => status.show(unreachable, isAtFront));
