/** A line for each seat. A press goes to that move; the slider does the same for the keyboard. */

import { el, fill, set, svg } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { percent } from "./moments.js";

const SNAP_PIXELS = 12;

/** @param {number} seat */
export function colourOf(seat) {
  return `var(--seat-${seat % 6})`;
}

/**
 * @param {import("./findings.js").Review} review
 * @param {import("./moments.js").Moment[]} moments
 * @param {import("./moments.js").NameOf} nameOf
 * @param {(step: number) => void} goTo
 */
export function graph({ kind, steps, graph: lines }, moments, nameOf, goTo) {
  const ofChances = kind === "turns";
  const title = say(ofChances ? "review.graph.chances" : "review.graph.cards");
  const worded = ofChances ? percent : String;
  const top = Math.max(1, ...lines.flatMap(({ points }) => points.map(([, value]) => value)));
  const x = (/** @type {number} */ step) => step / (steps || 1);
  const y = (/** @type {number} */ value) => 1 - value / top;
  const label = say("review.graph.label", { title });
  const plot = el("div", { class: "review-plot", role: "img", "aria-label": label, onclick });
  const numbers = el("div");
  let marked = moments;

  /** @param {MouseEvent} event */
  function onclick({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const at = ((clientX - left) / width) * steps;
    const away = (/** @type {number} */ step) => Math.abs(step + 1 - at);
    const [nearest] = marked.map(({ step }) => step).sort((a, b) => away(a) - away(b));
    goTo(x(away(nearest)) * width < SNAP_PIXELS ? nearest : Math.round(at));
  }

  /** @param {number[]} seats */
  function draw(seats) {
    marked = moments.filter(({ seat }) => seats.includes(seat));
    const paths = lines.map(({ seat, points }) =>
      svg("polyline", {
        points: points.map(([step, value]) => `${x(step)},${y(value)}`).join(" "),
        "data-faint": !seats.includes(seat),
        "--seat": colourOf(seat),
      }),
    );
    const dots = marked.map(({ step, seat }) => {
      const [, value = 0] = lines[seat].points.find(([at]) => at === step + 1) ?? [];
      const place = { "--x": x(step + 1), "--y": y(value), "--seat": colourOf(seat) };
      return el("span", { class: "review-dot", ...place });
    });
    fill(plot, svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, paths), dots);
    fill(numbers, seats.map(asNumbers));
  }

  /** @param {number} seat */
  function asNumbers(seat) {
    const told = lines[seat].points.map(([number, value]) =>
      say("review.graph.point", { number, value: worded(value) }),
    );
    return el("p", {}, el("b", {}, el("bdi", {}, nameOf(seat))), " ", told.join("; "));
  }

  /** @param {string} name @param {string[]} ends */
  const axis = (name, ...ends) =>
    el(
      "div",
      { class: name, "aria-hidden": true },
      ends.map((end) => el("span", {}, end)),
    );

  const element = el(
    "section",
    {},
    el("h2", {}, title),
    el(
      "div",
      { class: "review-graph" },
      axis("review-values", worded(top), worded(0)),
      plot,
      axis("review-steps", "0", say("review.axis", { number: steps })),
    ),
    el("details", {}, el("summary", {}, say("review.graph.numbers")), numbers),
  );
  return { element, draw, show: (/** @type {number} */ step) => set(plot, { "--now": x(step) }) };
}
