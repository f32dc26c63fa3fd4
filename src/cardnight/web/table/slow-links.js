/** Tells people who race each other of a link that the table cannot even out. */

import { say } from "../ui/phrases.js";
import { nameOf } from "./names.js";

/** A page that is still loading answers pings late, and the measure takes two seconds to follow. */
const MUST_LAST = 3000;

/**
 * @param {import("./session.js").Session} session
 * @param {ReturnType<typeof import("./notices.js").notices>} board
 */
export function slowLinks(session, board) {
  /** @type {Map<number, () => void>} By seat that is slow now: takes its notice back. */
  const slow = new Map();
  /** @type {Set<number>} A link that hovers at the cap is mentioned once. */
  const told = new Set();

  /** @param {number} seat */
  function tell(seat) {
    const { info, oneDevice } = session;
    const people = info.seats.filter((sitter) => sitter && !sitter.bot).length;
    if (oneDevice || people < 2 || told.has(seat)) return;
    told.add(seat);
    const key = `lobby.connection.beyond.${seat === info.seat ? "you" : "they"}`;
    slow.set(seat, board.mention(say(key, { name: nameOf(info, seat) })));
  }

  return {
    /** @param {number[]} seats  Those that are beyond the cap. */
    show(seats) {
      for (const [seat, withdraw] of slow) {
        if (seats.includes(seat)) continue;
        withdraw();
        slow.delete(seat);
      }
      for (const seat of seats.filter((each) => !slow.has(each))) {
        const timer = setTimeout(tell, MUST_LAST, seat);
        slow.set(seat, () => clearTimeout(timer));
      }
    },
  };
}
