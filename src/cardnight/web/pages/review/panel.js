/** What stands beside the table: the graph, each seat's summary, and the moments. */

import { el, fill, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { colourOf, graph } from "./graph.js";
import { percent, summaryOf } from "./moments.js";

/**
 * @typedef {object} Options
 * @property {import("./moments.js").Moment[]} moments
 * @property {import("./moments.js").NameOf} nameOf
 * @property {number | null} seat  Whose moves to begin with; null for everyone's.
 * @property {(step: number) => void} goTo
 * @property {(moment: import("./moments.js").Moment) => HTMLElement} tryButton
 */

/**
 * @param {import("./findings.js").Review} review
 * @param {Options} options
 */
export function reviewPanel(review, { moments, nameOf, seat, goTo, tryButton }) {
  const everyone = review.graph.map((line) => line.seat);
  /** @param {number} each */
  const label = (each) =>
    each === seat ? say("review.you", { name: nameOf(each) }) : nameOf(each);
  const ofTurns = review.kind === "turns";
  const chart = graph(review, moments, nameOf, goTo);
  const summaries = el("ul", { class: "review-seats" });
  const found = el("section");
  const cards = new Map(moments.filter(({ listed }) => listed).map((each) => [each, card(each)]));
  const whose = el(
    "select",
    { onchange: draw },
    el("option", { value: "" }, say("review.everyone")),
    everyone.map((each) => el("option", { value: each, selected: each === seat }, label(each))),
  );

  /** @param {import("./moments.js").Moment} moment */
  function card(moment) {
    const { step, seat, kind, lines } = moment;
    const show = { class: "button", type: "button", onclick: () => goTo(step) };
    return el(
      "li",
      { class: "review-moment", "--seat": colourOf(seat) },
      el(
        "h3",
        {},
        el("span", {}, say("review.at", { number: step + 1, name: nameOf(seat) })),
        el("span", { class: "review-kind" }, say(`review.kind.${kind}`)),
      ),
      lines.map((line) => el("p", {}, line)),
      el("div", {}, el("button", show, say("review.show")), tryButton(moment)),
    );
  }

  /** @param {number} seat */
  function summary(seat) {
    const name = el("b", {}, el("bdi", {}, label(seat)));
    const accuracy = review.kind === "turns" ? review.seats[seat].accuracy : null;
    const figure = accuracy === null ? "" : say("review.accuracy", { accuracy: percent(accuracy) });
    return el(
      "li",
      { "--seat": colourOf(seat) },
      name,
      figure && el("b", { class: "review-accuracy" }, figure),
      el(
        "p",
        {},
        summaryOf(review, seat).flatMap((words) => [el("span", {}, words), " "]),
      ),
    );
  }

  /** @param {number[]} seats */
  function races(seats) {
    const rows = (review.kind === "pace" ? review.races : [])
      .filter(({ winner, loser }) => seats.includes(winner) || seats.includes(loser))
      .map(({ number, winner, loser, ms }) => {
        const told = say("review.race", { winner: nameOf(winner), loser: nameOf(loser), ms });
        const go = { class: "button quiet", type: "button", onclick: () => goTo(number) };
        return el("li", {}, el("button", go, `${number}. ${told}`));
      });
    return rows.length ? [el("h2", {}, say("review.races")), el("ol", {}, rows)] : [];
  }

  function draw() {
    const seats = whose.value ? [Number(whose.value)] : everyone;
    const shown = [...cards].filter(([{ seat }]) => seats.includes(seat)).map(([, each]) => each);
    chart.draw(seats);
    // Against the clock, a seat's times mean most beside the others'.
    fill(summaries, (ofTurns ? seats : everyone).map(summary));
    fill(
      found,
      el("h2", {}, say(ofTurns ? "review.costliest" : "review.misses")),
      shown.length
        ? el("ol", {}, shown)
        : el("p", {}, say(ofTurns ? "review.clean" : "review.no_misses")),
      races(seats),
    );
  }

  /** @param {number} step */
  function show(step) {
    chart.show(step);
    for (const [moment, each] of cards) set(each, { "aria-current": moment.step === step });
  }

  draw();
  const element = el(
    "div",
    { class: "review-panel" },
    el("label", {}, say("review.whose"), whose),
    review.kind === "pace" && !review.timed && el("p", {}, say("review.untimed")),
    review.kind === "turns" &&
      review.objective === "points" &&
      el("p", { class: "review-method" }, say("review.for_points")),
    chart.element,
    summaries,
    found,
    ofTurns && method(),
  );
  return { element, show };
}

function method() {
  return el(
    "details",
    { class: "review-method" },
    el("summary", {}, say("review.method_title")),
    el("p", {}, say("review.method")),
    el("p", {}, say("review.accuracy_method")),
    el("p", {}, say("review.luck_method")),
  );
}
