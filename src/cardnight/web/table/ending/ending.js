/** The end screen: who won, why, and what next. */

import { suitIcon } from "../../cards/card.js";
import { fairnessSummary } from "../../fairness/summary.js";
import { el, fill } from "../../ui/dom.js";
import { listOf, say } from "../../ui/phrases.js";
import { textButton } from "../../ui/widgets.js";
import { recordLinks } from "../record-links.js";
import { matchLine, total } from "../score.js";
import { avatar } from "../seat-badge.js";
import { rematch } from "./rematch.js";

/**
 * @typedef {import("../screen.js").Table} Table
 * @typedef {import("../screen.js").Result} Result
 * @typedef {{table: Table, result: Result, summary: import("../screen.js").Summary}} Outcome
 */

/**
 * What stands between the headline and the buttons. Each is drawn again when the table changes.
 * @type {((outcome: Outcome) => HTMLElement | false)[]}
 */
const SECTIONS = [({ table }) => matchLine(table.info), standings, figures];

/**
 * @param {Table} table
 * @param {Result} result
 * @param {import("../screen.js").Summary} summary
 * @param {import("../session.js").Session} session
 * @param {import("../screen.js").Frame} frame  The deal's last.
 */
export function endScreen(table, result, summary, session, frame) {
  const { seat } = table.info;
  const won = seat !== null && result.winners.includes(seat);
  const winners = listOf(result.winners.map(table.nameOf));
  const reason = summary.reason ?? say(`${table.game.name}.reason.${result.reason}`, { winners });

  // The headline takes the focus, so that a last frantic key press starts no new game.
  const banner = el(
    "header",
    { class: "felt" },
    el("div", { class: "ending-suits" }, [..."SHCD"].map(suitIcon)),
    el(
      "h2",
      { id: "ending-headline", tabindex: -1, autofocus: true },
      summary.headline ?? headline(result.winners.length, winners, won),
    ),
    el("p", {}, reason),
  );
  const sections = el("div", { class: "ending-sections" });
  const afterwards = [fairnessSummary(table.info, frame), recordLinks(session.code, frame.deal)];
  const body = el("div", { class: "ending-body", tabindex: 0 }, sections, afterwards);
  const next = rematch(session);
  const look = textButton(say("web.ending.look"));
  look.addEventListener("click", () => dialog.close());
  const actions = el(
    "footer",
    {},
    next.elements,
    look,
    el("a", { class: "button", href: "./" }, say("web.table.all_games")),
  );
  const dialog = el(
    "dialog",
    { class: "ending", "aria-labelledby": "ending-headline", "data-won": won },
    banner,
    body,
    actions,
  );

  function update() {
    fill(
      sections,
      SECTIONS.map((section) => section({ table, result, summary })),
    );
    next.update();
  }

  update();
  return { element: dialog, update };
}

/**
 * @param {number} count
 * @param {string} winners
 * @param {boolean} won
 */
function headline(count, winners, won) {
  if (count === 0) return say("web.ending.draw");
  return say(won ? "web.ending.you_win" : "web.ending.they_win", { count, winners });
}

/** @param {Outcome} outcome */
function standings({ table, result, summary }) {
  const { info } = table;
  // After a first deal, the running score would only repeat the result.
  const scored = info.deal > 1 || info.house.target !== null;
  const items = (summary.standings ?? []).map(({ seat, place, note, colour }) =>
    el(
      "li",
      { "data-winner": result.winners.includes(seat) },
      place && el("span", { class: "standing-place" }, place),
      avatar(table, seat, colour),
      el(
        "div",
        { class: "standing-words" },
        el("bdi", {}, table.nameOf(seat)),
        note && el("span", { class: "standing-note" }, note),
      ),
      scored && total(info, seat),
    ),
  );
  const heading = el("p", { class: "standings-heading" }, say("evening.score.heading"));
  const list = el("ol", { class: "standings" }, items);
  return items.length > 0 && el("div", { "data-scored": scored }, scored && heading, list);
}

/** @param {Outcome} outcome */
function figures({ summary }) {
  const items = (summary.figures ?? []).map(({ label, value, note }) =>
    el(
      "div",
      {},
      el("dt", {}, label),
      el("dd", { class: "figure-value" }, value),
      note && el("dd", { class: "figure-note" }, note),
    ),
  );
  return items.length > 0 && el("dl", { class: "figures" }, items);
}
