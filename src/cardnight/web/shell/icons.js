import { el, svg } from "./dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6 6 18",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
};

/** @param {keyof typeof STROKES} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}

export function logo() {
  return el("img", { class: "logo", src: "static/favicon.svg", alt: "" });
}
