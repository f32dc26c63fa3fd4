/** The table of Thirteen. */

import { onSettings } from "../../settings/settings.js";
import { el, fill, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { pressGuard } from "../../ui/press-guard.js";
import { autoPass } from "./auto-pass.js";
import { moveControls } from "./controls.js";
import { decorate } from "./effects.js";
import { handOfCards } from "./hand.js";
import { drawScene, instantWinScene, pileScene } from "./pile.js";
import { seatsRound } from "./seats.js";
import { eventOf, isYourTurn, youFroze } from "./view.js";

export { lessonControls, pointAt } from "./highlight.js";
export { tallyOf } from "./view.js";

/** @import { Frame, Table } from "./view.js" */

// How long the table stays in sight before the end screen, in milliseconds.
const LAST_PLAY_STAYS = 1200;
const INSTANT_WIN_STAYS = 3500;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {import("../../table/screen.js").Screen}
 */
export function mount(root, table) {
  const seated = table.info.seat !== null;
  const seats = seatsRound(table);
  const middle = el("section", { class: "middle", "aria-label": say("thirteen.screen.pile") });
  const guard = pressGuard(root, showControls);
  const passer = autoPass(table);
  const controls = moveControls(table, guard, passer.notePassByHand);
  const hand = handOfCards(table, { onChange: onRaise, onSubmit: controls.submit });
  const parts = [...seats.elements, middle, table.statusLine];
  const own = seated ? [hand.element, controls.element, ...hand.extras] : [];
  root.append(el("div", { class: "layout", "data-watching": !seated }, parts, own));

  /** @type {Frame} */
  let frame;
  let scene = "";
  let drawTimer = 0;

  const stopListening = onSettings(() => frame && showOwnSide());

  function onRaise() {
    guard.relax();
    showControls();
  }

  function showOwnSide() {
    const { view } = frame;
    hand.show(view);
    passer.show(frame);
    showControls();
    const { sentence, urgent } = frame.narration.prompt;
    const text = passer.applies() ? say("thirteen.screen.prompt.passing") : table.word(sentence);
    table.prompt(text, { urgent });
  }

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
      if (next.seq !== frame?.seq && isYourTurn(next.view)) guard.arm();
      frame = next;
      const { view, fresh, result } = frame;
      const stage = { view, root, middle, placeOf: seats.placeOf, held: hand.places() };
      set(root, { "data-your-turn": isYourTurn(view), "data-you-froze": youFroze(view) });
      seats.show(frame);
      showOwnSide();
      showMiddle();
      if (fresh) for (const event of view.events) decorate(event, stage);

      if (!result) return;
      const stays = eventOf(view, "won_as_dealt") ? INSTANT_WIN_STAYS : fresh ? LAST_PLAY_STAYS : 0;
      return new Promise((resolve) => setTimeout(resolve, stays));
    },

    destroy() {
      stopListening();
      passer.stop();
      guard.relax();
      clearTimeout(drawTimer);
    },
  };
}
