/** What a screen reader hears. Plays outrun speech, so it gets the table as it stands now. */

import { cardName } from "../../cards/card.js";
import { el, set } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";

const QUIET = 2500;
const PLAYED = "speed.screen.event.played";

/**
 * @param {import("../../table/screen.js").Table} table
 * @param {AbortSignal} signal
 */
export function announcerOf(table, signal) {
  const element = el("p", { class: "visually-hidden speed-spoken", "aria-live": "polite" });
  const news = table.statusLine.querySelector(".status-news");
  if (news instanceof HTMLElement) set(news, { "aria-hidden": true });
  /** @type {string[]} Flips and catches, which the piles alone do not explain. */
  const happenings = [];
  let [standing, said] = ["", ""];
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  function speak() {
    timer = 0;
    if (standing === said && happenings.length === 0) return;
    said = standing;
    element.textContent = [...happenings.splice(0), standing].join("\n");
    timer = setTimeout(speak, QUIET);
  }

  return {
    element,

    /**
     * @param {import("./view.js").Frame} frame
     * @param {string[]} hand  In the order of its keys. Empty where there is no one hand to read.
     */
    tell({ view, narration, fresh }, hand) {
      const notable = fresh ? narration.news.filter(({ key }) => key !== PLAYED) : [];
      happenings.push(...notable.map(table.word));
      const cards = { tops: listOf(view.tops.map(cardName)), hand: listOf(hand.map(cardName)) };
      standing = say(`speed.screen.spoken.${hand.length ? "seated" : "watching"}`, cards);
      if (!timer) speak();
    },
  };
}
