import { forgetSeat } from "../../net/tokens.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

/** @param {import("../session.js").Session} session */
export function leavePanel(session) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const onclick = async () => {
    const { ok, text } = await session.act("leave");
    refusal.textContent = text;
    if (!ok) return;
    forgetSeat(session.code);
    location.assign(document.baseURI);
  };
  const warning = session.info.phase === "lobby" ? "warning_lobby" : "warning";
  const attributes = { class: "button primary", type: "button", onclick };
  const element = el(
    "div",
    { class: "leaving" },
    el("p", {}, say(`evening.leave.${warning}`)),
    el("button", attributes, say("evening.leave.confirm")),
    refusal,
  );
  return { element };
}
