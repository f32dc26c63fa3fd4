/** The host's switch that shows a table on the front page, to anyone. */

import { ask } from "../net/api.js";
import { enrol } from "../net/player.js";
import { tokenFor } from "../net/tokens.js";
import { set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { savedSwitch } from "../ui/saved-switch.js";

/** @param {import("../table/session.js").Session} session */
export function listingSwitch(session) {
  const { code, catalogue } = session;
  const words = { label: say("players.listing.label"), help: say("players.listing.help") };
  const { element, show } = savedSwitch({ ...words, chosen: false }, async (isOn) => {
    if (isOn) await enrol();
    await send(isOn ? "PUT" : "DELETE");
  });

  /** @param {string} method */
  function send(method) {
    return ask(method, `api/tables/${code}/listing`, undefined, tokenFor(code));
  }

  function update() {
    const wasHidden = element.hidden;
    element.hidden = !(session.info.hosting && catalogue.public_play);
    if (!wasHidden || element.hidden) return;
    send("GET").then(({ listed }) => listed && show(true), console.warn);
  }

  return { element: set(element, { class: "listing", hidden: true }), update };
}
