/** One space of the board. Its card is printed over the chip, so it can always be read. */

import { cardName, rankIcon, rankOf, suitIcon, suitOf } from "../../cards/card.js";
import { el, fill, set } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";
import { chip } from "./chip.js";

/**
 * @typedef {import("./view.js").Colour} Colour
 *
 * @typedef {object} SpaceState
 * @property {Colour} [owner]
 * @property {Colour} [ghost]  A chip that is about to be placed, or was just removed.
 * @property {Colour} [sequence]  The team in whose sequence it lies.
 * @property {boolean} held  The player holds its card.
 * @property {boolean} lit
 * @property {boolean} aimed
 * @property {boolean} last
 */

/**
 * @param {string} space
 * @param {string | null} card
 * @param {() => void} onTap
 */
export function spaceButton(space, card, onTap) {
  const holder = el("span", { class: "space-chip" });
  const glyphs = card
    ? [rankIcon(rankOf(card), suitOf(card)), suitIcon(suitOf(card))]
    : [suitIcon("star")];
  const element = el(
    "button",
    { type: "button", class: "space", "data-space": space, "data-corner": !card, onclick: onTap },
    holder,
    el("span", { class: "space-face" }, glyphs),
  );
  /** @type {Colour | undefined} */
  let drawn;

  /** @param {SpaceState} state */
  function label({ owner, sequence, held }) {
    if (!card) return say("sequence.screen.space.corner", { space });
    const kind = owner ? (sequence ? "locked" : "covered") : held ? "held" : "free";
    return say(`sequence.screen.space.${kind}`, {
      space,
      card: cardName(card),
      chip: owner ? say(`sequence.screen.space.chip.${owner}`) : "",
    });
  }

  /** @param {SpaceState} state */
  function update(state) {
    const shown = state.owner ?? state.ghost;
    if (shown !== drawn) fill(holder, shown && chip(shown));
    drawn = shown;
    const notes = /** @type {const} */ (["lit", "last"]).filter((note) => state[note]);
    set(element, {
      "aria-label": label(state),
      "aria-description": listOf(notes.map((note) => say(`sequence.screen.space.${note}`))) || null,
      "data-chip": state.owner,
      "data-sequence": state.sequence,
      "data-held": state.held,
      "data-lit": state.lit,
      "data-aimed": state.aimed,
      "data-last": state.last,
    });
  }

  return { element, update };
}
