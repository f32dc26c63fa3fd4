/** Who pays whom for a deal, and why. The end screen, the history and a replay all show it. */

import { cardFace } from "../../cards/card.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { avatar } from "../seat-badge.js";

/**
 * @param {import("../screen.js").Table} table
 * @param {import("../narration.js").LedgerLine[]} lines
 */
export function ledger(table, lines) {
  const rows = lines.map(({ sentence, cards }) =>
    el(
      "li",
      {},
      sentence.about?.map((payer) => avatar(table, payer)),
      el(
        "div",
        { class: "ledger-line" },
        el("p", {}, table.word(sentence)),
        cards.length > 0 && el("div", { class: "ledger-cards" }, cards.map(cardFace)),
      ),
    ),
  );
  const heading = el("h3", {}, say("web.ending.ledger"));
  return rows.length > 0 && el("div", { class: "ledger" }, heading, el("ul", {}, rows));
}
