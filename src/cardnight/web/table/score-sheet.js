/** The score sheet: a line for each deal of the match, and a column for each seat. */

import { el } from "../ui/dom.js";
import { say, signedText, withMinusSign } from "../ui/phrases.js";
import { asPlayed, nameOf } from "./names.js";

/** @param {import("./screen.js").TableInfo} info */
export function scoreSheet(info) {
  const { played, sheet } = info.match;
  if (sheet.length === 0) return false;
  const [seats, sitters] = [[...info.seats.keys()], asPlayed(info)];
  const totals = seats.map((seat) => info.scores?.[seat] ?? 0);
  const lines = sheet.map(({ points }) => seats.map((seat) => points[seat] ?? 0));
  const earlier = seats.map((seat) =>
    lines.reduce((rest, line) => rest - line[seat], totals[seat]),
  );
  const names = seats.map((seat) =>
    el("th", { scope: "col" }, el("bdi", {}, nameOf(sitters, seat))),
  );
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, say("evening.sheet.deal")), names)),
    el(
      "tbody",
      {},
      earlier.some(Boolean) && row(say("evening.sheet.earlier"), earlier),
      lines.map((line, index) => row(String(played - lines.length + index + 1), line)),
    ),
    el("tfoot", {}, row(say("evening.sheet.total"), totals, withMinusSign)),
  );
  const label = say("evening.sheet.title");
  return el("section", { class: "score-sheet", tabindex: 0, "aria-label": label }, table);
}

/**
 * @param {string} heading
 * @param {number[]} points
 */
function row(heading, points, write = signedText) {
  const cells = points.map((each) => el("td", { "data-gain": each > 0 }, write(each)));
  return el("tr", {}, el("th", { scope: "row" }, heading), cells);
}
