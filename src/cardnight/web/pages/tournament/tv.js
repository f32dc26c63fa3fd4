/** The page for the TV. It asks for no table, so it cannot show a hand. */

import { invite } from "../../lobby/invite.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { podium, standings, tables } from "./boards.js";
import { part, planText, stateText, titleOf } from "./parts.js";

/** @import { Report } from "../../net/tournaments.js" */

const PAGE_STAYS = 8000;
const OVERLAP = 0.9; // so that no row is only ever seen cut in two

/**
 * @param {Report} first
 * @param {import("../../net/api.js").Catalogue} catalogue
 * @param {HTMLElement} trouble
 */
export function showTv({ code, plan }, catalogue, trouble) {
  const [state, terms] = [el("p", { class: "tournament-state", role: "status" }), el("p")];
  const qr = invite({ code }, { compact: true, kind: "tournaments" });
  const parts = [
    part(
      (report) => [report.playing, report.finished && report.standings, report.tables],
      (report) => podium(report) || (report.playing ? tables(report) : qr),
    ),
    part(
      (report) => [report.standings, report.entrants, report.round],
      (report) => standings({ ...report, entrant: null }),
    ),
  ];
  const header = el("header", {}, el("h1", {}, titleOf(plan)), state, terms, trouble);
  const root = el(
    "main",
    { class: "tv felt" },
    header,
    parts.map(({ element }) => element),
  );
  document.title = titleOf(plan);
  fill(document.body, root);

  // Nobody is there to scroll, so a long list turns its own pages.
  let page = 0;
  function showPage() {
    for (const list of root.querySelectorAll(".tournament-list, .tournament-names")) {
      const step = list.clientHeight * OVERLAP;
      const pages = Math.ceil((list.scrollHeight - list.clientHeight) / step) + 1;
      list.scrollTop = (page % pages) * step;
    }
  }
  setInterval(() => {
    page += 1;
    showPage();
  }, PAGE_STAYS);

  /** @param {Report} report */
  return (report) => {
    if (state.textContent !== stateText(report)) state.textContent = stateText(report);
    const isOpen = report.playing && report.round < report.plan.rounds;
    const wayIn = isOpen ? [say("tournaments.tv_code", { code })] : [];
    terms.textContent = [planText(report.plan, catalogue), ...wayIn].join(" · ");
    for (const { update } of parts) update(report);
    showPage();
  };
}
