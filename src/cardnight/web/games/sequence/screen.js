/** The Sequence table: puts the parts together, and turns taps into moves. */

import { el, fill, set } from "../../ui/dom.js";
import { arrive, shake } from "../../ui/motion.js";
import { pressGuard } from "../../ui/press-guard.js";
import { actions } from "./actions.js";
import { board } from "./board.js";
import { enact } from "./effects.js";
import { hand } from "./hand.js";
import { opening } from "./opening.js";
import { piles } from "./piles.js";
import { promptForChoice } from "./prompts.js";
import { tapSpace } from "./selection.js";
import { teams } from "./teams.js";
import { endsOf } from "./view.js";

export { lessonControls, pointAt } from "./highlight.js";
export { teamOf } from "./teams.js";
export { tallyOf } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./selection.js").Choice} Choice
 */

/** @type {import("../../table/screen.js").ScreenModule["mount"]} */
export function mount(root, table) {
  const staticData = table.game.furniture;
  /** @type {View} */
  let view;
  /** @type {import("../../table/narration.js").Prompt} */
  let prompt;
  /** @type {Choice} */
  let choice = {};
  let shownSeq = -1;
  let sending = false;

  const guard = pressGuard(root);
  const parts = {
    teams: teams(table),
    board: board(staticData, onSpace),
    opening: opening(),
    piles: piles(),
    hand: hand(staticData, onCard),
    actions: actions(staticData, {
      play: (move) => guard.allows() && play(move),
      choose,
      takeFocus: () => parts.hand.focus(),
    }),
  };
  const layout = el(
    "div",
    { class: "layout", onpointerdown: parts.opening.close, onkeydown: onKey },
    parts.teams.element,
    el("div", { class: "board-area" }, parts.board.element, parts.opening.element),
    table.statusLine,
    parts.hand.element,
    parts.piles.element,
    parts.actions.element,
  );
  fill(root, layout);

  /** @param {Choice} next */
  function choose(next) {
    choice = next;
    parts.board.update(view, choice);
    parts.hand.update(view, choice.card);
    parts.actions.update(view, choice);
    const text = promptForChoice(staticData, view, choice) ?? table.word(prompt.sentence);
    table.prompt(text, { urgent: prompt.urgent });
  }

  /** @param {string} move */
  async function play(move) {
    if (sending) return;
    sending = true;
    const answer = await table.play(move);
    sending = false;
    if (!answer.ok) table.refuse(answer.text);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    parts.opening.close();
    if (event.key === "Escape") choose({});
    // A key that is held down would choose a card and then play it.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }

  /**
   * @param {string | undefined} card
   * @param {boolean} byKey
   */
  function onCard(card, byKey) {
    if (view.turn === null) return;
    guard.relax();
    choose({ card });
    if (!card || !byKey) return;
    const [first] = view.targets[card];
    if (first) parts.board.at(first).element.focus();
    else parts.actions.focus();
  }

  /** @param {string} space */
  async function onSpace(space) {
    if (view.seat === null || view.turn === null) return;
    const { card, element } = parts.board.at(space);
    const outcome = tapSpace(view, staticData, choice, space, card, guard.allows(space));
    if ("move" in outcome) return play(outcome.move);
    if ("choice" in outcome) {
      // The second half of a double tap must not confirm the first.
      if (outcome.choice !== choice) guard.arm(space);
      choose(outcome.choice);
      if (endsOf(choice.play ?? "").length) parts.actions.focus();
      return;
    }
    shake(element);
    if ("hint" in outcome) return table.refuse(outcome.hint);
    const answer = await table.check(outcome.ask);
    if (!answer.ok) table.refuse(answer.text);
  }

  /** @param {import("../../table/screen.js").Frame<View>} frame */
  function show(frame) {
    view = frame.view;
    prompt = frame.narration.prompt;
    const [move] = view.events;
    const isYours = move?.seat === view.seat;
    const inHand = isYours ? parts.hand.placeOf(move.card) : undefined;
    // A card picked while waiting stays picked, through the other players' moves.
    const stillWanted = !isYours && view.turn !== null && view.hand.includes(choice.card ?? "");
    const next = frame.seq === shownSeq ? choice : { card: stillWanted ? choice.card : undefined };
    if (frame.seq !== shownSeq && view.legal.length > 0 && next.card) guard.arm();
    shownSeq = frame.seq;

    set(layout, { "data-watching": view.seat === null, "data-crowded": view.teams.length > 4 });
    parts.teams.update(view, frame.hands);
    parts.piles.update(view);
    const drawn = parts.hand.deal(view.hand);
    choose(next);
    parts.opening.show(frame);
    if (!frame.fresh) return;

    for (const [turn, button] of drawn.entries()) {
      arrive(button, parts.piles.draw, { delay: 200 + turn * 70 });
    }
    const places = {
      space: (/** @type {string} */ name) => parts.board.at(name).element,
      discards: parts.piles.discards,
      player: inHand ?? parts.teams.placeOf(move?.seat ?? 0),
    };
    return Promise.all(view.events.map((event) => enact(event, places)));
  }

  function destroy() {
    parts.opening.close();
    guard.relax();
  }

  return { show, destroy };
}
