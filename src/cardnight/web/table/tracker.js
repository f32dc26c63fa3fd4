/** The card tracker: a strip under the bar, with every card that has been played crossed off. */

import { cardName, cardText, suitIcon } from "../cards/card.js";
import { onSettings, setting } from "../settings/settings.js";
import { el, fill } from "../ui/dom.js";
import { listOf, say } from "../ui/phrases.js";
import { loadStylesheet } from "../ui/stylesheets.js";

/**
 * @typedef {object} Tally
 * @property {string} ranks  In the order in which to show them.
 * @property {number} copies  Of each card, in the whole pack.
 * @property {string[]} played  Face up for all to see: never a hand, which a shared device hides.
 */

const SUITS = [..."SCDH"];

/** @param {import("./play.js").Play} play */
export function cardTracker(play) {
  const label = say("hints.tracker.name");
  const element = el("section", { class: "tracker", "aria-label": label, hidden: true });
  element.dataset.caption = say("hints.tracker.caption");
  /** @type {Promise<unknown> | undefined} */
  let styled;

  async function update() {
    if (setting("tracker")) {
      styled ??= loadStylesheet("table/tracker.css").catch(console.warn);
      await styled;
    }
    const { stage, frame } = play;
    const tally = setting("tracker") && frame && stage?.tally(frame.view);
    element.hidden = !tally;
    fill(element, tally && [...tally.ranks].map((rank) => column(rank, tally)));
  }

  onSettings(update);
  return { element, update };
}

/**
 * @param {string} rank
 * @param {Tally} tally
 */
function column(rank, { copies, played }) {
  const cards = SUITS.map((suit) => rank + suit);
  const gone = cards.flatMap((card) => played.filter((each) => each === card));
  const pips = cards.map((card) => {
    const count = gone.filter((each) => each === card).length;
    const state = count === 0 ? "none" : count < copies ? "some" : "all";
    return el("span", { "data-tracked": card, "data-played": state }, suitIcon(card[1]));
  });
  const face = cardText(cards[0]).slice(0, -1);
  const words = gone.length
    ? say("hints.tracker.played", { cards: listOf(gone.map(cardName)) })
    : say("hints.tracker.unplayed", { rank: face });
  const attributes = { role: "img", "aria-label": words, title: words, "data-tracked": rank };
  return el("div", attributes, el("b", {}, face), pips);
}
