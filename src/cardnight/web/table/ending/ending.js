/** The end screen: who won, why, and what next. */

import { suitIcon } from "../../cards/card.js";
import { fairnessSummary } from "../../fairness/summary.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { textButton } from "../../ui/widgets.js";
import { afterFixtureDeal } from "../fixture.js";
import { recordLinks } from "../record-links.js";
import { hasEnd, matchLine, total } from "../score.js";
import { scoreSheet } from "../score-sheet.js";
import { avatar } from "../seat-badge.js";
import { ledger } from "./ledger.js";
import { afterRatedGame } from "./rated.js";
import { rematch } from "./rematch.js";

/**
 * @typedef {object} Ended
 * @property {import("../screen.js").Table} table
 * @property {import("../screen.js").Result} result
 * @property {import("../narration.js").Outcome} outcome
 * @property {import("../screen.js").Figure[]} figures
 */

/**
 * What stands between the headline and the buttons. Each is drawn again when the table changes.
 * @type {((ended: Ended) => HTMLElement | false)[]}
 */
const SECTIONS = [match, standings, payments, figures, sheet];

/**
 * @param {Ended} ended
 * @param {import("../session.js").Session} session
 * @param {import("../screen.js").Frame} frame  The deal's last.
 */
export function endScreen(ended, session, frame) {
  const { table, result, outcome } = ended;
  const { seat } = table.info;
  const won = seat !== null && result.winners.includes(seat);

  // The headline takes the focus, so that a last frantic key press starts no new game.
  const banner = el(
    "header",
    { class: "felt" },
    el("div", { class: "ending-suits" }, [..."SHCD"].map(suitIcon)),
    el(
      "h2",
      { id: "ending-headline", tabindex: -1, autofocus: true },
      table.word(outcome.headline),
    ),
    el("p", {}, table.word(outcome.reason)),
  );
  const sections = el("div", { class: "ending-sections" });
  const { fixture, rated } = session.info;
  const afterwards = [
    !fixture?.fixed_cards && fairnessSummary(table.info, frame),
    !fixture?.sealed && recordLinks(session.code, frame.deal, undefined, session.info),
  ];
  const body = el("div", { class: "ending-body", tabindex: 0 }, sections, afterwards);
  const next = fixture
    ? afterFixtureDeal(session, fixture)
    : (rated ? afterRatedGame : rematch)(session);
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
      SECTIONS.map((section) => section(ended)),
    );
    next.update();
  }

  update();
  return { element: dialog, update };
}

/**
 * The daily deal and a challenge are played against others' scores, so their match has no winner.
 * @param {import("../screen.js").TableInfo} info
 */
function isSolo({ fixture }) {
  return fixture?.kind === "daily" || fixture?.kind === "challenge";
}

/** @param {Ended} ended */
function match({ table: { info } }) {
  return !(isSolo(info) && info.champions.length > 0) && matchLine(info);
}

/** @param {Ended} ended */
function standings({ table, result, outcome }) {
  const { info } = table;
  // After a first deal, the running score would only repeat the result.
  const scored = info.deal > 1 || (hasEnd(info) && !isSolo(info));
  const items = outcome.standings.map(({ seat, place, notes, team }) =>
    el(
      "li",
      { "data-winner": result.winners.includes(seat) },
      place && el("span", { class: "standing-place" }, table.word(place)),
      avatar(table, seat, team && `var(--${team})`),
      el(
        "div",
        { class: "standing-words" },
        el("bdi", {}, table.nameOf(seat)),
        notes.map((note) => el("span", { class: "standing-note" }, table.word(note))),
      ),
      scored && total(info, seat),
    ),
  );
  const heading = el("p", { class: "standings-heading" }, say("evening.score.heading"));
  const list = el("ol", { class: "standings" }, items);
  return items.length > 0 && el("div", { "data-scored": scored }, scored && heading, list);
}

/** @param {Ended} ended */
function payments({ table, outcome }) {
  return ledger(table, outcome.ledger);
}

/** @param {Ended} ended */
function sheet({ table: { info } }) {
  return info.match.played > 1 && scoreSheet(info);
}

/** @param {Ended} ended */
function figures(ended) {
  const items = ended.figures.map(({ label, value, note }) =>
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
