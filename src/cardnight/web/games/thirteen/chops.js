/** What chops are worth: on the pile while they are owed, and by each seat once they are paid. */

import { el } from "../../ui/dom.js";
import { say, signedText } from "../../ui/phrases.js";

/** @import { Table, View } from "./view.js" */

const SMALLEST_BOMB = 4;

/**
 * The stamp across a bomb. It has a layer for each chop in the stack.
 * @param {View} view
 * @param {number} worth  0 when the chop earns nothing.
 * @param {string} [debt]  Who owes it.
 */
export function chopStamp(view, worth, debt) {
  const chops = view.plays.slice(1).filter(([, cards]) => cards.length >= SMALLEST_BOMB).length;
  const layers = worth ? Math.min(chops, 3) : 1;
  const word = layers > 1 ? "stacked" : worth ? "chop" : "bomb";
  return el(
    "p",
    { class: "bomb", "data-layers": layers, "aria-hidden": !debt },
    el("strong", {}, say(`thirteen.screen.${word}`)),
    worth > 0 && el("b", { class: "worth" }, signedText(worth)),
    debt && el("small", {}, debt),
  );
}

/**
 * The stamp for the unpaid chop, if that is the top play.
 * @param {View} view
 * @param {Table} table
 */
export function debtStamp(view, table) {
  const { debt, plays } = view;
  if (!debt || debt.payee !== plays.at(-1)?.[0]) return null;
  return chopStamp(view, debt.amount, table.sayOf(debt.payer, "thirteen.screen.owes"));
}

/**
 * What a seat has won by chops in this deal, less what it has paid for them.
 * @param {View} view
 * @param {number} seat
 */
export function chopBalance({ payments }, seat) {
  const change = payments.map(({ payer, payee, amount }) =>
    payee === seat ? amount : payer === seat ? -amount : 0,
  );
  return change.reduce((sum, each) => sum + each, 0);
}
