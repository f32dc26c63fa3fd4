/** Pass, and the button that names the raised cards or says why they will not do. */

import { el, set } from "../../ui/dom.js";
import { shake } from "../../ui/motion.js";
import { say } from "../../ui/phrases.js";
import { canOnlyPass, isYourTurn, PASS, youFroze } from "./view.js";

/**
 * @param {import("./view.js").Table} table
 * @param {ReturnType<typeof import("../../ui/press-guard.js").pressGuard>} guard
 * @param {() => void} onPass
 */
export function moveControls(table, guard, onPass) {
  const pass = el("button", { class: "button pass" }, say("thirteen.screen.button.pass"));
  const play = el("button", { class: "button primary play", "aria-live": "polite" });
  const element = el("div", { class: "controls" }, pass, play);
  let move = "";
  let mayPass = false;
  let checks = 0;
  let sending = false;

  /**
   * @param {"idle" | "ready" | "refused"} state
   * @param {string} text
   */
  function label(state, text) {
    if (play.textContent !== text) play.textContent = text;
    const disabled = state !== "ready" || guard.isSettling();
    set(play, { "data-state": state, "aria-disabled": disabled, "aria-busy": false });
  }

  /** @param {string} chosen */
  async function send(chosen) {
    if (sending || !guard.allows()) return;
    if (chosen === PASS) onPass();
    sending = true;
    const answer = await table.play(chosen);
    sending = false;
    if (!answer.ok) table.refuse(answer.text);
  }

  /** A play that is still being checked is sent all the same, since the server judges it. */
  function submit() {
    if (play.matches("[data-state=refused][aria-busy=false]")) shake(play);
    else if (move) send(move);
  }

  /**
   * @param {import("./view.js").View} view
   * @param {string[]} raised
   */
  async function show(view, raised) {
    const check = ++checks;
    move = isYourTurn(view) ? raised.join(" ") : "";
    mayPass = view.legal.includes(PASS);
    set(element, { "data-idle": view.turn === null || !view.hand.length || youFroze(view) });
    set(pass, { "aria-disabled": !mayPass || guard.isSettling() });
    pass.classList.toggle("primary", canOnlyPass(view));
    if (!move) {
      const hint = canOnlyPass(view) ? "nothing" : isYourTurn(view) ? "choose" : "wait";
      return label("idle", say(`thirteen.screen.button.${hint}`));
    }
    set(play, { "aria-busy": true });
    const answer = await table.check(move);
    // With no code the rules refused nothing: the server was not reached, and a press tries again.
    if (check === checks) label(answer.ok || !answer.code ? "ready" : "refused", answer.text);
  }

  pass.addEventListener("click", () => mayPass && send(PASS));
  play.addEventListener("click", submit);
  return { element, show, submit };
}
