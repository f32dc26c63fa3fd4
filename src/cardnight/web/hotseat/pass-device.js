/** What stands beside the public table between two people's turns. */

import { avatar } from "../table/seat-badge.js";
import { el, fill, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

// The button may appear under the finger that has just played, so a double tap must miss it.
const GUARD = 400;

/**
 * @param {import("../table/screen.js").Table} table
 * @param {import("../table/screen.js").ScreenModule["describe"]} describe
 */
export function passDeviceScreen(table, describe) {
  const element = el("section", { class: "handover", "aria-labelledby": "handover-title" });
  /** @type {number | null} The move that is being waited for. */
  let offered = null;

  /**
   * Sentences about the moves since a seat's last one, or since the deal.
   * @param {any[][]} moves
   * @param {number} seat
   */
  function since(moves, seat) {
    const last = moves.findLastIndex((events, move) => move > 0 && events[0]?.seat === seat);
    return moves.slice(last + 1).flatMap((events) => {
      const news = events.flatMap((event) => describe(event, table) ?? []);
      return news.length ? news.join(" ") : [];
    });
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
     * @param {() => Promise<any[][] | null>} history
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

      const lines = since((await history()) ?? [], seat).map((line) => el("li", {}, line));
      fill(set(news, { hidden: lines.length === 0 }), lines).scrollTop = news.scrollHeight;
    },
  };
}
