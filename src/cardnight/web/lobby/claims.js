/** Taking a seat that is not free: the watcher asks, and a host answers. */

import { getTable } from "../net/api.js";
import { forgetSeat, hostToken, seatToken } from "../net/tokens.js";
import { el } from "../shell/dom.js";
import { admitting } from "./admitting.js";
import { claiming } from "./claiming.js";

/** @param {import("./asking.js").Session} session */
export function claims(session) {
  const parts = [claiming(session), admitting(session)];
  let wasPlaceless = false;

  function update() {
    const placeless = isPlaceless(session.info);
    // If this fails, the next visit tries again.
    if (placeless && !wasPlaceless) dropDeadToken(session).catch(() => {});
    wasPlaceless = placeless;
    for (const part of parts) part.update();
  }

  // Another tab of this browser may sit down.
  addEventListener("storage", ({ key, newValue }) => {
    if (wasPlaceless && newValue && key?.endsWith(`token.${session.code}`)) session.reopen();
  });

  update();
  const elements = parts.map((part) => part.element);
  return { element: el("div", { class: "claims" }, elements), update };
}

/** @param {import("../shell/screen.js").TableInfo} info */
function isPlaceless({ seat, claiming }) {
  return seat === null && claiming === null;
}

/**
 * A token that opens no seat any more would stand in the way of the host's. The server is asked
 * about that very token, since the socket may have been opened with another.
 * @param {import("./asking.js").Session} session
 */
async function dropDeadToken(session) {
  const { code } = session;
  const token = seatToken(code);
  if (!token || !hostToken(code)) return;
  if (!isPlaceless(await getTable(code, token)) || seatToken(code) !== token) return;
  forgetSeat(code);
  session.reopen();
}
