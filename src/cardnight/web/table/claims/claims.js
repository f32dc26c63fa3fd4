/** Taking a seat that is not free: the watcher asks, and a host answers. */

import { hostToken } from "../../net/tokens.js";
import { el } from "../../ui/dom.js";
import { claimButton } from "./claimant.js";
import { claimDialog } from "./host.js";

/** @param {import("../session.js").Session} session */
export function claims(session) {
  const parts = [claimButton(session), claimDialog(session)];
  let wasPlaceless = true;

  function update() {
    const placeless = isPlaceless(session.info);
    // The table's maker still hosts after giving up a seat, but by another token.
    if (placeless && !wasPlaceless && hostToken(session.code)) session.reopen();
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

/** @param {import("../screen.js").TableInfo} info */
function isPlaceless({ seat, claiming }) {
  return seat === null && claiming === null;
}
