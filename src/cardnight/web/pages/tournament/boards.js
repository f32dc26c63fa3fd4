/** The standings, the round's tables and the podium, for a phone and for the TV. */

import { el } from "../../ui/dom.js";
import { say, signedText } from "../../ui/phrases.js";
import { nameOrNobody, note, panel } from "../players/frame.js";
import { pointsText } from "./parts.js";

/** @import { Report, RoundTable, Standing } from "../../net/tournaments.js" */

const PODIUM = 3;

/**
 * Before the first round, it is the list of entrants.
 * @param {Report} report
 * @param {((line: Standing) => unknown) | null} [manage]  For the organiser, on pressing a name.
 */
export function standings(report, manage) {
  const { standings: lines, round, entrants } = report;
  const sitsOut = new Set(entrants.filter((each) => each.sits_out).map(({ id }) => id));

  /** @param {Standing} line */
  function nameCell(line) {
    const name = el("bdi", {}, nameOrNobody(line.name));
    const button = { type: "button", "aria-haspopup": "dialog", onclick: () => manage?.(line) };
    const correction = say("tournaments.corrected", { points: signedText(line.correction) });
    const notes = [
      !report.finished &&
        line.entrants.every((id) => sitsOut.has(id)) &&
        say("tournaments.sits_out"),
      line.correction !== 0 && (line.reason ? `${correction}: ${line.reason}` : correction),
    ];
    return [
      manage ? el("button", button, name) : name,
      ...notes.map((text) => text && el("small", {}, text)),
    ];
  }

  /** @param {Standing} line */
  const marks = (line) => ({ "aria-current": line.entrants.some((id) => id === report.entrant) });
  if (!round) {
    const items = lines.map((line) => el("li", marks(line), nameCell(line)));
    return panel(
      say("tournaments.entrants", { count: entrants.length }),
      items.length
        ? el("ul", { class: "tournament-names" }, items)
        : note(say("tournaments.nobody_yet")),
    );
  }
  const headings = ["place", "name", "points", "wins", "opponents"].map((name) =>
    el("th", { scope: "col" }, say(`tournaments.short.${name}`)),
  );
  const rows = lines.map((line) =>
    el(
      "tr",
      marks(line),
      el("td", {}, line.place),
      el("th", { scope: "row" }, nameCell(line)),
      [line.points, line.wins, line.opponents].map((each) => el("td", {}, pointsText(each))),
    ),
  );
  const head = el("thead", {}, el("tr", {}, headings));
  return panel(
    say("tournaments.standings"),
    manage && note(say("tournaments.press_a_name")),
    el(
      "div",
      { class: "tournament-list" },
      el("table", { class: "tournament-standings" }, head, el("tbody", {}, rows)),
    ),
    note(say(`tournaments.scoring.${report.plan.duplicate ? "duplicate" : "plain"}`)),
  );
}

/**
 * @param {Report} report
 * @param {((table: RoundTable) => HTMLElement) | null} [control]  Under each that is in play.
 */
export function tables({ tables: all, entrants, plan }, control) {
  const names = new Map(entrants.map(({ id, name }) => [id, nameOrNobody(name)]));

  /** @param {RoundTable} table */
  function progress({ done, ended, deals }) {
    if (done) return say(`tournaments.table.${ended ? "ended" : "done"}`);
    const details = { deal: deals + 1, deals: plan.deals ?? 0 };
    return say(`tournaments.table.${plan.deals ? "deal_of" : "deal"}`, details);
  }

  const items = all.map((table, index) =>
    el(
      "li",
      { "data-done": table.done },
      el("h3", {}, say("tournaments.table.name", { number: index + 1 })),
      note(progress(table)),
      table.seats.map((id) =>
        id === null
          ? el("span", { class: "tournament-bot" }, say("tournaments.table.bot"))
          : el("bdi", {}, names.get(id)),
      ),
      !table.done && control?.(table),
    ),
  );
  const list = el("ul", { class: "tournament-tables tournament-list" }, items);
  return panel(say("tournaments.tables"), list);
}

/** @param {Report} report */
export function podium({ finished, standings: lines }) {
  const best = lines.filter(({ place }) => place <= PODIUM);
  const steps = [...new Set(best.map(({ place }) => place))].map((place) => {
    const sharing = best.filter((line) => line.place === place);
    return el(
      "li",
      { "data-place": place },
      sharing.map(({ name }) => el("bdi", {}, nameOrNobody(name))),
      el("span", {}, say("tournaments.points", { points: pointsText(sharing[0].points) })),
      el("strong", {}, place),
    );
  });
  return (
    finished && el("ol", { class: "podium felt", "aria-label": say("tournaments.podium") }, steps)
  );
}
