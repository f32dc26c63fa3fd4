/** The end screen: who won, why, and what next. */

import { suitIcon } from "../cards/card.js";
import { el } from "../shell/dom.js";
import { listOf, say } from "../shell/phrases.js";
import { avatar } from "../shell/seat.js";
import { attempts } from "./attempts.js";

/**
 * @typedef {import("../shell/screen.js").Table} Table
 * @typedef {import("../shell/screen.js").Result} Result
 */

/**
 * @param {Table} table
 * @param {Result} result
 * @param {import("../shell/screen.js").Summary} summary
 * @param {() => Promise<unknown>} playAgain
 */
export function endScreen(table, result, summary, playAgain) {
  const { seat, hosting } = table.info;
  const won = seat !== null && result.winners.includes(seat);
  const winners = listOf(result.winners.map(table.nameOf));
  const reason = summary.reason ?? say(`${table.game.name}.reason.${result.reason}`, { winners });
  const { refusal, attempt } = attempts();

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
  const again = el("button", { class: "button primary", type: "button" }, say("web.ending.again"));
  again.addEventListener("click", () => attempt(again, playAgain));
  const look = el("button", { class: "button", type: "button" }, say("web.ending.look"));
  look.addEventListener("click", () => dialog.close());
  const actions = el(
    "footer",
    {},
    refusal,
    hosting ? again : el("p", {}, say("web.ending.host_deals")),
    look,
    el("a", { class: "button", href: "./" }, say("web.table.all_games")),
  );
  const dialog = el(
    "dialog",
    { class: "ending", "aria-labelledby": "ending-headline", "data-won": won },
    banner,
    standings(table, result, summary.standings ?? []),
    actions,
  );
  return dialog;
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

/**
 * @param {Table} table
 * @param {Result} result
 * @param {import("../shell/screen.js").Standing[]} rows
 */
function standings(table, result, rows) {
  const items = rows.map(({ seat, place, note, colour }) =>
    el(
      "li",
      { "data-winner": result.winners.includes(seat) },
      place && el("span", { class: "standing-place" }, place),
      avatar(table, seat, colour),
      el("bdi", {}, table.nameOf(seat)),
      note && el("span", { class: "standing-note" }, note),
    ),
  );
  return items.length > 0 && el("ol", { class: "standings", tabindex: 0 }, items);
}
