/** How the match stands, in the lobby. A host can start its score again. */

import { actOrThrow } from "../table/commands.js";
import { hasScores, matchLine } from "../table/score.js";
import { buttonRequests } from "../ui/button-requests.js";
import { el, fill } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { textButton } from "../ui/widgets.js";

/** @param {import("../table/session.js").Session} session */
export function matchState(session) {
  const line = el("div");
  const { refusal, attempt } = buttonRequests();
  const reset = textButton(say("evening.score.reset"), () => {
    askToConfirm(true);
    confirm.focus();
  });
  const confirm = textButton(say("evening.score.confirm_reset"), () =>
    attempt(confirm, () => actOrThrow(session, "reset_scores")),
  );
  confirm.classList.add("primary");
  const tools = el("div", {}, reset, confirm);
  const element = el("div", { class: "lobby-match" }, line, tools, refusal);

  /** @param {boolean} asking */
  function askToConfirm(asking) {
    reset.hidden = asking;
    confirm.hidden = !asking;
  }

  function update() {
    const { info } = session;
    element.hidden = !hasScores(info);
    tools.hidden = !info.hosting;
    fill(line, matchLine(info));
    if (element.hidden) askToConfirm(false);
  }

  askToConfirm(false);
  return { element, update };
}
