import { el, svg } from "./dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  smile: "M12 3a9 9 0 1 0 .01 0ZM8.5 14c1.7 2.5 5.3 2.5 7 0M9 9.5v.5M15 9.5v.5",
  close: "M6 6l12 12M18 6 6 18",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7Z",
  pause: "M7 5h2v14H7ZM15 5h2v14h-2Z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  folder: "M3 6h6l2 2h10v11H3Z",
  bulb: "M9.5 21h5M9 17.5h6V16c0-2 3-3 3-7A6 6 0 0 0 6 9c0 4 3 5 3 7Z",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  tick: "M5 13l4 4L19 7",
  snowflake: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
};

/** @param {keyof typeof STROKES} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}

export function logo() {
  return el("img", {
    class: "logo",
    src: new URL("../favicon.svg", import.meta.url).href,
    alt: "",
  });
}
