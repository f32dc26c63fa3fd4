/** A team's chip. Each team has a shape as well as a colour. */

import { svg } from "../../ui/dom.js";

const SHAPES = {
  blue: "M50 2a48 48 0 1 0 .01 0Z",
  green: "M21 5H79Q95 5 95 21V79Q95 95 79 95H21Q5 95 5 79V21Q5 5 21 5Z",
  red: "M46 0Q50-2 54 0L92 22Q96 24 96 29V71Q96 76 92 78L54 100Q50 102 46 100L8 78Q4 76 4 71V29Q4 24 8 22Z",
};

/** @param {import("./view.js").Colour} colour */
export function chip(colour) {
  const d = SHAPES[colour];
  return svg(
    "svg",
    { class: "chip", "data-team": colour, viewBox: "0 0 100 100", "aria-hidden": true },
    svg("path", { class: "chip-edge", d, transform: "translate(0 4)" }),
    svg("path", { class: "chip-top", d }),
    svg("path", { class: "chip-rim", d, pathLength: 48, transform: "translate(6 6) scale(.88)" }),
  );
}
