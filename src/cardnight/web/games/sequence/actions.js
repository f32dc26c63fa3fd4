/** The buttons that a moment calls for: exchange, pass, confirm a jack, choose a five. */

import { cardText } from "../../cards/card.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { endsOf, playsOf } from "./view.js";

/** @typedef {import("./selection.js").Choice} Choice */

/**
 * @param {import("./view.js").StaticData} staticData
 * @param {object} handlers
 * @param {(move: string) => void} handlers.play
 * @param {(choice: Choice) => void} handlers.choose
 * @param {() => void} handlers.takeFocus  Called when the focused button has gone.
 */
export function actions({ jacks }, { play, choose, takeFocus }) {
  const element = el("div", { class: "actions" });

  /**
   * @param {string} move
   * @param {string} text
   * @param {string} [label]
   */
  function moveButton(move, text, label) {
    const attributes = { type: "button", class: "button primary", "aria-label": label };
    return el("button", { ...attributes, onclick: () => play(move) }, text);
  }

  /**
   * @param {string[]} plays
   * @param {Choice} choice
   * @param {string} chosen
   */
  function fiveButtons(plays, choice, chosen) {
    /** @param {string} key @param {string} move */
    const named = (key, move) => say(key, { start: endsOf(move)[0], end: endsOf(move)[1] });
    const fives = plays.map((move) => {
      const attributes = { type: "button", class: "button five", "aria-pressed": move === chosen };
      const onclick = () => choose({ ...choice, play: move });
      return el("button", { ...attributes, onclick }, named("sequence.screen.five", move));
    });
    const label = named("sequence.screen.lock_five", chosen);
    return [...fives, moveButton(chosen, say("sequence.screen.lock"), label)];
  }

  /**
   * @param {import("./view.js").View} view
   * @param {Choice} choice
   */
  function buttonsFor(view, choice) {
    const { card, space, play: chosen } = choice;
    if (view.legal.includes("pass")) return [moveButton("pass", say("sequence.screen.pass"))];
    if (card && space && chosen) {
      const plays = playsOf(view, card, space);
      if (plays.length > 1) return fiveButtons(plays, choice, chosen);
      const details = { card: cardText(card), space };
      const kind = jacks[card] === "one_eyed" ? "remove" : "place";
      return [moveButton(chosen, say(`sequence.screen.confirm.${kind}`, details))];
    }
    if (!card || !view.legal.includes(`dead ${card}`)) return [];
    return [moveButton(`dead ${card}`, say("sequence.screen.exchange", { card: cardText(card) }))];
  }

  /**
   * @param {import("./view.js").View} view
   * @param {Choice} choice
   */
  function update(view, choice) {
    const focused = [...element.children].findIndex((child) => child.matches(":focus"));
    const buttons = buttonsFor(view, choice);
    fill(element, buttons);
    if (buttons[focused]) buttons[focused].focus();
    else if (focused >= 0) takeFocus();
  }

  return { element, update, focus: () => element.querySelector("button")?.focus() };
}
