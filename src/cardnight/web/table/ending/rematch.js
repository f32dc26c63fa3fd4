/** The end screen's way on: another deal, or back to the lobby. */

import { el, fill, set } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";
import { refusalLine, textButton } from "../../ui/widgets.js";
import { nameOf } from "../names.js";

/** @import { Sitter } from "../screen.js" */

/** @param {import("../session.js").Session} session */
export function rematch(session) {
  const refusal = refusalLine();
  const readiness = el("p", { class: "readiness", "aria-live": "polite" });
  const again = el("button", { class: "button primary", type: "button" });
  const change = textButton(say("evening.rematch.change"));
  again.addEventListener("click", () => ask("rematch"));
  change.addEventListener("click", () => ask("lobby"));

  /** @param {string} action */
  async function ask(action) {
    refusal.textContent = (await session.act(action)).text;
  }

  /** @param {(sitter: Sitter) => boolean} test */
  function namesOf(test) {
    const { info } = session;
    return info.seats.flatMap((sitter, seat) => (sitter && test(sitter) ? nameOf(info, seat) : []));
  }

  function update() {
    const { seat, seats, hosting, champions } = session.info;
    const ready = namesOf((sitter) => sitter.ready);
    const awaited = namesOf((each) => !(each.ready || each.bot || each.away || each.minded));
    const waiting = !hosting && seat !== null && seats[seat]?.ready && awaited.length > 0;
    const label = champions.length > 0 ? "evening.rematch.new_match" : "web.ending.again";
    again.textContent = say(waiting ? "evening.rematch.you_are_ready" : label);
    set(again, { hidden: seat === null && !hosting, "aria-disabled": Boolean(waiting) });
    change.hidden = !hosting || Boolean(session.oneDevice);
    const sentences = [
      ready.length > 0 && say("evening.rematch.ready", { names: listOf(ready) }),
      ready.length > 0 &&
        awaited.length > 0 &&
        say("evening.rematch.awaited", { names: listOf(awaited) }),
      ready.length === 0 && again.hidden && say("evening.rematch.players_decide"),
    ];
    fill(readiness, sentences.filter(Boolean).join(" "));
  }

  return { elements: [refusal, readiness, again, change], update };
}
