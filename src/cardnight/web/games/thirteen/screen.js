/** The table of Thirteen. */

import { el, fill, set } from "../../shell/dom.js";
import { say } from "../../shell/phrases.js";
import { moveControls } from "./controls.js";
import { decorate } from "./effects.js";
import { handOfCards } from "./hand.js";
import { drawScene, instantWinScene, pileScene } from "./pile.js";
import { seatsRound } from "./seats.js";
import { eventOf, isYourTurn } from "./view.js";
import { promptFor } from "./words.js";

export { describe, summary } from "./words.js";

/** @import { Frame, Table } from "./view.js" */

// How long the table stays in sight before the end screen, in milliseconds.
const LAST_PLAY_STAYS = 1200;
const INSTANT_WIN_STAYS = 3500;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {import("../../shell/screen.js").Screen}
 */
export function mount(root, table) {
  const seated = table.info.seat !== null;
  const seats = seatsRound(table);
  const middle = el("section", { class: "middle", "aria-label": say("thirteen.screen.pile") });
  const controls = moveControls(table);
  const hand = handOfCards({ onChange: showControls, onSubmit: controls.submit });
  const parts = [...seats.elements, middle, table.statusLine];
  const own = seated ? [hand.element, controls.element] : [];
  root.append(el("div", { class: "layout", "data-watching": !seated }, parts, own));

  /** @type {Frame} */
  let frame;
  let scene = "";
  let drawTimer = 0;

  function showControls() {
    controls.show(frame.view, hand.raised());
  }

  /** A pass leaves the middle alone, so that cards on their way there are not cut short. */
  function showMiddle() {
    const { view, startsAt } = frame;
    const won = eventOf(view, "won_as_dealt");
    const drawLasts = startsAt - performance.now();
    const drew = drawLasts > 0 && eventOf(view, "drew");
    clearTimeout(drawTimer);
    if (drew) drawTimer = setTimeout(showMiddle, drawLasts + 1);

    const next = JSON.stringify([!drew, view.history.length, view.plays, table.info.seats]);
    if (next === scene) return;
    scene = next;
    if (won) fill(middle, instantWinScene(won, table));
    else fill(middle, drew ? drawScene(drew, table) : pileScene(view, table));
  }

  return {
    show(/** @type {Frame} */ next) {
      frame = next;
      const { view, fresh, result } = frame;
      const stage = { root, middle, placeOf: seats.placeOf, held: hand.places() };
      set(root, { "data-your-turn": isYourTurn(view) });
      seats.show(view);
      hand.show(view);
      showMiddle();
      showControls();
      table.prompt(promptFor(view, table), { urgent: isYourTurn(view) });
      if (fresh) for (const event of view.events) decorate(event, stage);

      if (!result) return;
      const stays = eventOf(view, "won_as_dealt") ? INSTANT_WIN_STAYS : fresh ? LAST_PLAY_STAYS : 0;
      return new Promise((resolve) => setTimeout(resolve, stays));
    },

    destroy() {
      clearTimeout(drawTimer);
    },
  };
}
