/** The opening, laid over the board: each team's share of chips, and the cut for the start. */

import { cardFace } from "../../cards/card.js";
import { el, fill } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";
import { chip } from "./chip.js";
import { coloursIn, seatsOf } from "./view.js";

const CHIPS_DRAWN = 5;
const BEAT = 110;

export function opening() {
  const element = el("div", { class: "opening", hidden: true });
  let timer = 0;

  function close() {
    clearTimeout(timer);
    element.hidden = true;
  }

  /** @param {import("../../table/screen.js").Frame<import("./view.js").View>} frame */
  function show({ view, startsAt }) {
    const cuts = view.events.filter((event) => event.kind === "cut");
    const left = startsAt - performance.now();
    if (!cuts.length || left <= 0) return close();
    if (!element.hidden) return;
    const columns = coloursIn(view).map((colour) => column(view, colour, cuts));
    fill(element, el("h2", {}, say("sequence.screen.opening.title")), el("div", {}, columns));
    element.hidden = false;
    timer = setTimeout(close, left);
    for (const team of columns) {
      for (const [turn, piece] of team.querySelectorAll(".chip, .card, strong").entries()) {
        const drop = { opacity: 0, translate: "0 -1em", offset: 0 };
        animate(piece, [drop], { delay: turn * BEAT });
      }
    }
  }

  return { element, show, close };
}

/**
 * @param {import("./view.js").View} view
 * @param {import("./view.js").Colour} colour
 * @param {{seats: number[], cards: string[]}[]} cuts
 */
function column(view, colour, cuts) {
  const seats = seatsOf(view, colour);
  const count = view.events.find((event) => event.kind === "chips_shared").chips[seats[0]];
  const share = say(`sequence.screen.opening.${seats.length > 1 ? "chips_each" : "chips"}`, {
    count,
  });
  const chips = Array.from({ length: CHIPS_DRAWN }, () => chip(colour));
  const cards = cuts.flatMap((cut) => cut.cards.filter((_, n) => seats.includes(cut.seats[n])));
  const starts = seats.some((seat) => seat === view.turn);
  return el(
    "div",
    { class: "opening-team", "data-team": colour },
    el("b", {}, say(`sequence.screen.team.name.${colour}`)),
    el("div", { class: "opening-chips" }, chips),
    el("span", {}, share),
    el("div", { class: "opening-cards" }, cards.map(cardFace)),
    starts && el("strong", {}, say("sequence.screen.opening.starts")),
  );
}
