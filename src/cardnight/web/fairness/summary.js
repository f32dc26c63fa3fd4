/** The end screen's word on the deal: a line that opens into a paragraph. */

import { el, fill, set, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { followNotes, noteOf } from "./deal-log.js";
import { verifyDeal } from "./verification.js";

/** @import { Verdict } from "./verification.js" */

const SHIELD = "M12 2.5 4 5.5v6c0 5 3.4 8.4 8 10 4.6-1.6 8-5 8-10v-6Z";
const MARKS = {
  verified: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  partial: `${SHIELD}M9 12h6`,
  unchecked: SHIELD,
  failed: "M12 3 2 20.5h20ZM12 10v4M12 17v.5",
};

/**
 * @param {import("../table/screen.js").TableInfo} info
 * @param {import("../table/screen.js").Frame} frame  The deal's last.
 */
export function fairnessSummary({ code, game, players, from_setup: arranged }, frame) {
  const element = el("details", { class: "seal", hidden: true });
  let showing = "";

  /** @param {Verdict} verdict */
  function show({ grade, reasons }) {
    if (showing === [grade, ...reasons].join()) return;
    showing = [grade, ...reasons].join();
    const failed = grade === "failed";
    const attributes = { class: "icon seal-mark", viewBox: "0 0 24 24", "aria-hidden": true };
    const mark = svg("svg", attributes, svg("path", { d: MARKS[grade] }));
    const because = reasons.map((reason) => say(`fairness.reason.${reason}`)).join(" ");
    fill(
      set(element, { hidden: false, open: failed, "data-grade": grade }),
      el("summary", {}, mark, say(`fairness.${grade}.title`), icon("forward")),
      el(
        "p",
        { class: "seal-text", role: failed && "alert" },
        say(`fairness.${grade}.text`, { because }),
      ),
    );
  }

  /** @param {import("./shuffler.js").Dealing} dealing */
  function check(dealing) {
    const deal = { players, rules: frame.view.rules, arranged, dealing };
    const update = () => show(verifyDeal(noteOf(code, frame.deal), frame.ending, deal));
    // On a shared device, another seat's view may still be on its way.
    followNotes(update);
    update();
  }

  import(`../games/${game}/deal.js`).then(check, () =>
    show({ grade: "unchecked", reasons: ["not_loaded"] }),
  );
  element.addEventListener("toggle", () => element.scrollIntoView({ block: "nearest" }));
  return element;
}
