/** The host's side of a claim: one request at a time, to allow or decline. */

import { attempts } from "../../ui/attempts.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { actOrThrow } from "../commands.js";
import { nameOf } from "../names.js";

/** @param {import("../session.js").Session} session */
export function claimDialog(session) {
  const question = el("p", { role: "alert" });
  const answers = el("div", { class: "admitting-answers" });
  const { refusal, attempt } = attempts();
  const label = say("lobby.claim.request");
  const element = el(
    "dialog",
    { class: "admitting felt", "aria-label": label },
    question,
    answers,
    refusal,
  );
  /** @type {number | undefined} */
  let shown;

  /**
   * @param {number} claim
   * @param {boolean} allow
   */
  function answer(claim, allow) {
    const button = el(
      "button",
      { class: allow ? "button primary" : "button", type: "button" },
      say(allow ? "lobby.claim.allow" : "lobby.claim.decline"),
    );
    button.addEventListener("click", () =>
      attempt(button, () => actOrThrow(session, "admit", { claim, allow })),
    );
    return button;
  }

  function update() {
    const { info } = session;
    const [claim] = info.claims;
    if (claim?.id === shown && element.open === Boolean(claim)) return;
    shown = claim?.id;
    element.close();
    if (!claim) return;
    const sitter = info.seats[claim.seat];
    const whose = !sitter ? "free" : sitter.bot ? "bot" : "absent";
    question.textContent = say(`lobby.claim.asks.${whose}`, {
      name: claim.name ?? say("lobby.claim.somebody"),
      sitter: nameOf(info, claim.seat),
    });
    refusal.textContent = "";
    fill(answers, answer(claim.id, false), answer(claim.id, true));
    // Only a modal dialog can be reached over the end screen. In play it must not take the focus.
    if (info.phase === "finished" && element.isConnected) element.showModal();
    else element.open = true;
  }

  return { element, update };
}
