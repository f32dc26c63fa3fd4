import { el } from "../shell/dom.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

/** Fetches the replay's styles, once. The front page does not carry them. */
export function loadStyles() {
  loaded ??= new Promise((onload, onerror) => {
    const href = `${new URL("style.css", import.meta.url)}`;
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
  return loaded;
}
