/** What stands beside the public table between two people's turns. */

import { avatar } from "../table/seat-badge.js";
import { el, fill, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

/** @import { History } from "../net/connection.js" */

// The button may appear under the finger that has just played, so a double tap must miss it.
const GUARD = 400;

/** @param {import("../table/screen.js").Table} table */
export function passDeviceScreen(table) {
  const element = el("section", { class: "handover", "aria-labelledby": "handover-title" });
  /** @type {number | null} The move that is being waited for. */
  let offered = null;

  /**
   * Sentences about the moves since a seat's last one, or since the deal.
   * @param {History} history
   * @param {number} seat
   */
  function since({ events, news }, seat) {
    const last = events.findLastIndex(([first], move) => move > 0 && first?.seat === seat);
    const lines = news.slice(last + 1).map((sentences) => sentences.map(table.word).join(" "));
    return lines.filter(Boolean);
  }

  return {
    element,

    /** @param {boolean} playing  False once the game is over. */
    wait(playing) {
      set(element, { hidden: !playing });
      offered = null;
      fill(element, el("h2", { id: "handover-title" }, say("device.cover.wait")));
    },

    /**
     * @param {number} seat
     * @param {number} seq
     * @param {() => Promise<History | null>} history
     * @param {() => void} uncover
     */
    async passTo(seat, seq, history, uncover) {
      if (seq === offered) return;
      offered = seq;
      const name = table.nameOf(seat);
      const title = el(
        "h2",
        { id: "handover-title", tabindex: -1 },
        avatar(table, seat),
        el("span", {}, say("device.cover.pass", { name })),
      );
      const news = el("ol", { tabindex: 0, "aria-label": say("device.cover.since"), hidden: true });
      const button = el(
        "button",
        { class: "button primary", type: "button", disabled: true, onclick: uncover },
        say("device.cover.show", { name }),
      );
      setTimeout(() => set(button, { disabled: false }), GUARD);
      fill(set(element, { hidden: false }), title, news, button);
      title.focus();

      const moves = await history();
      const lines = (moves ? since(moves, seat) : []).map((line) => el("li", {}, line));
      fill(set(news, { hidden: lines.length === 0 }), lines).scrollTop = news.scrollHeight;
    },
  };
}
