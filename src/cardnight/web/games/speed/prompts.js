/** What only the screen knows to say: of the count, a lock-out, a last card in flight, a nudge. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { nudgedPlay } from "./view.js";

/**
 * @param {import("./view.js").Frame} frame
 * @param {import("../../table/screen.js").Table} table
 * @param {{counting: boolean, out: boolean, locked: boolean}} moment
 * @returns {{text: string, urgent: boolean}}
 */
export function promptFor(frame, table, { counting, out, locked }) {
  const { view, result, nudge, narration } = frame;
  /** @param {string} key */
  const own = (key, urgent = false, details = {}) => ({
    text: say(`speed.screen.prompt.${key}`, details),
    urgent,
  });
  if (!result) {
    if (counting) return own(frame.paused ? "paused" : "ready");
    if (locked) return own("locked");
    if (out) return own("call", true);
    const shown = nudgedPlay(frame);
    if (shown) {
      const cards = shown.cards.map(cardText).join(" ");
      return own("shown", true, { cards, top: cardText(view.tops[shown.pile]) });
    }
    if (nudge && !view.stuck) return own("hint", true);
  }
  return { text: table.word(narration.prompt.sentence), urgent: narration.prompt.urgent };
}
