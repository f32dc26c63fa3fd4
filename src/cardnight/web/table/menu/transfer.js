/** Moving a seat to another device, by a link whose fragment holds the seat's token. */

import { getInvite } from "../../net/api.js";
import { tokenFor } from "../../net/tokens.js";
import { attempts } from "../../ui/attempts.js";
import { el, fill } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { say } from "../../ui/phrases.js";

/** @param {import("../commands.js").Session} session */
export function transfer({ code }) {
  const { refusal, attempt } = attempts();
  const show = el("button", { class: "button", type: "button" }, say("lobby.transfer.show"));
  const warning = el("p", {}, say("lobby.transfer.warning"));
  const element = el("div", { class: "transfer" }, warning, show, refusal);

  async function reveal() {
    const { url, reachable } = await getInvite(code);
    const box = linkBox(say("lobby.transfer.link"), `${url}#seat=${tokenFor(code)}`);
    const hint = !reachable && el("p", { class: "invite-hint" }, say("lobby.invite.use_lan"));
    fill(element, warning, hint, box);
    box.querySelector("button")?.focus();
  }

  show.addEventListener("click", () => attempt(show, reveal));
  return element;
}
