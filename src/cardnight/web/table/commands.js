/** Sends a table's commands from buttons and forms, and deals with their refusals. */

import { gameNamed, Refusal } from "../net/api.js";
import { forgetSeat } from "../net/tokens.js";
import { refusalLine } from "../ui/widgets.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Does an action, and throws its refusal, as a request over HTTP would.
 * @param {Session} session
 * @param {string} type
 * @param {Record<string, unknown>} [fields]
 */
export async function actOrThrow(session, type, fields) {
  const { ok, text, code } = await session.act(type, fields);
  if (!ok) throw new Refusal(text, code);
}

/**
 * Gives up this browser's seat, and its token with it.
 * @param {Session} session
 */
export async function leaveSeat(session) {
  await actOrThrow(session, "leave");
  forgetSeat(session.code);
}

/**
 * For controls that apply as they change. They show the table's values again only once every
 * change has its answer, so that quick changes neither flicker nor undo each other.
 * @param {Session} session
 * @param {() => void} show
 */
export function liveChanges(session, show) {
  const refusal = refusalLine();
  let unanswered = 0;

  function update() {
    if (!unanswered) show();
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} fields
   */
  async function send(type, fields) {
    unanswered++;
    const { ok, text } = await session.act(type, fields);
    unanswered--;
    refusal.textContent = ok ? "" : text;
    // The changed table follows its acceptance, and until then the old values would flash back.
    if (ok) return;
    refusal.scrollIntoView({ block: "nearest" });
    update();
  }

  return { refusal, send, update };
}

/**
 * What the server says that the table's game offers.
 * @param {Session} session
 */
export function gameOf({ catalogue, info }) {
  return gameNamed(catalogue.games, info.game);
}
