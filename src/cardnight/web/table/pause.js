/** Pauses a race against bots while its player is looking at something else. */

import { isHosted } from "./fixture.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("./play.js").Play} play
 */
export function autoPause(session, play) {
  let asked = false;

  function update() {
    const { seat, seats } = session.info;
    const { stage, frame } = play;
    const racing = Boolean(stage?.table.game.real_time && frame && !frame.result);
    const alone = seat !== null && seats.every((sitter, each) => each === seat || sitter?.bot);
    const elsewhere = document.hidden || document.querySelector("dialog[open]") !== null;
    const paused = racing && alone && elsewhere && isHosted(session.info);
    // A pause ends with its socket, so after a reconnection it is asked for again.
    if (paused === asked && (!paused || frame?.paused)) return;
    asked = paused;
    session.act("pause", { paused });
  }

  new MutationObserver(update).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  document.addEventListener("visibilitychange", update);
  return { update };
}
