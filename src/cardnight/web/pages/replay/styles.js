import { el } from "../../ui/dom.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

/** Fetches the replay's styles, once. The front page does not carry them. */
export function loadStyles() {
  loaded ??= loadSheet(new URL("style.css", import.meta.url));
  return loaded;
}

/** @param {URL} url */
export function loadSheet(url) {
  return new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href: `${url}`, onload, onerror }));
  });
}
