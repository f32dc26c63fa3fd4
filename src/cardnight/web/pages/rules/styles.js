import { el } from "../../ui/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/**
 * Fetches a stylesheet once, or again if that failed.
 * @param {string} href
 */
export function loadStyle(href) {
  const loading =
    asked.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
    }).catch((cause) => {
      asked.delete(href);
      throw cause;
    });
  asked.set(href, loading);
  return loading;
}
