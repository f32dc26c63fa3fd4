/** Styles that the first page does without. Those that it needs are linked from `index.html`. */

import { el } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/**
 * Fetches a stylesheet once, or again if that failed.
 * @param {string} path  From the client's root: "pages/learn/style.css".
 */
export function loadStylesheet(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  const loading =
    requested.get(path) ??
    new Promise((onload, onerror) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
    }).catch((cause) => {
      requested.delete(path);
      throw cause;
    });
  requested.set(path, loading);
  return loading;
}
