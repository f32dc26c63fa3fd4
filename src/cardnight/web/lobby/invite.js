/** The three ways to a table or a tournament: its QR code, its code and its link. */

import { explain, getInvite } from "../net/api.js";
import { el, fill } from "../ui/dom.js";
import { linkBox } from "../ui/link-box.js";
import { say } from "../ui/phrases.js";
import { refusalLine } from "../ui/widgets.js";

/**
 * @param {{code: string}} place
 * @param {{compact?: boolean, kind?: "tables" | "tournaments"}} [options]
 *   `compact` is only to be looked at: it has no buttons.
 */
export function invite({ code }, { compact = false, kind = "tables" } = {}) {
  const qr = el("img", {
    class: "invite-qr",
    src: `api/${kind}/${code}/qr.svg`,
    alt: say("lobby.invite.qr"),
  });
  const where = el("p", { class: "invite-where" });
  const words = el(
    "div",
    { class: "invite-words" },
    where,
    el("p", { class: "invite-code" }, code),
  );
  const more = el("div", { class: "invite-more" });

  async function load() {
    try {
      const { url, reachable } = await getInvite(code, kind);
      const address = url.replace(/^https?:\/\/|\/\w+\/[^/]+$/g, "");
      where.textContent = say(`lobby.invite.${reachable ? "where" : "only_here"}`, { address });
      qr.hidden = !reachable;
      if (compact) return;
      const hint = !reachable && el("p", { class: "invite-hint" }, say("lobby.invite.use_lan"));
      fill(more, hint, linkBox(say("lobby.invite.link"), url));
    } catch (error) {
      if (compact) return;
      const again = { class: "button", type: "button", onclick: load };
      const refusal = refusalLine(explain(error));
      fill(more, refusal, el("button", again, say("lobby.invite.again")));
    }
  }

  load();
  return el("div", { class: "invite", "data-compact": compact }, qr, words, !compact && more);
}
