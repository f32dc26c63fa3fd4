/** Offers to hand a seat to a bot, and to take it back. */

import { say } from "../ui/phrases.js";
import { nameOf } from "./names.js";

// Long enough that a reload, or an honest think, bothers nobody.
const AWAY_FOR = 5000;
const IDLE_FOR = 30_000;

/**
 * @param {import("./session.js").Session} session
 * @param {ReturnType<typeof import("./notices.js").notices>} notices
 */
export function botTakeover(session, notices) {
  /** @type {string | null} Changes whenever the table is held up afresh. */
  let holdUp = null;
  let timer = 0;

  /**
   * @param {string} label
   * @param {string} type
   * @param {object} [fields]
   */
  function action(label, type, fields) {
    const run = async () => {
      const { ok, text } = await session.act(type, fields);
      if (!ok) notices.mention(text);
    };
    return { label: say(label), run };
  }

  /** @param {{seat: number, why: string}} cause */
  function offer({ seat, why }) {
    notices.post("offer", {
      text: say(`evening.notice.${why}`, { name: nameOf(session.info, seat) }),
      action: action("evening.players.hand_over", "hand_over", { seat }),
      dismiss: () => notices.post("offer", null),
    });
  }

  return {
    /** @param {import("./screen.js").Frame | null} frame */
    update(frame) {
      const { info } = session;
      const playing = info.phase === "playing";
      const minded = playing && info.seat !== null && info.seats[info.seat]?.minded;
      const back = action("evening.notice.take_back", "back");
      notices.post("minded", minded ? { text: say("evening.notice.minded"), action: back } : null);

      const cause = playing && info.hosting && frame ? holdingUp(info, frame) : null;
      const current = cause && JSON.stringify(cause);
      if (current === holdUp) return;
      holdUp = current;
      clearTimeout(timer);
      notices.post("offer", null);
      if (cause) timer = setTimeout(offer, cause.why === "away" ? AWAY_FOR : IDLE_FOR, cause);
    },
  };
}

/**
 * @param {import("./screen.js").TableInfo} info
 * @param {import("./screen.js").Frame} frame
 */
function holdingUp(info, { view, seq }) {
  const others = [...info.seats.entries()].filter(
    ([seat, sitter]) => sitter && !sitter.bot && !sitter.minded && seat !== info.seat,
  );
  const [absent] = others.find(([, sitter]) => sitter?.away) ?? [];
  if (absent !== undefined) return { seat: absent, why: "away" };
  const [idle] = others.find(([seat]) => seat === view.turn) ?? [];
  return idle === undefined || info.house.turn_clock ? null : { seat: idle, why: "idle", seq };
}
