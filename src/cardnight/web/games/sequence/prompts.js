/** Whose turn it is, or what the player should do next. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { playsOf } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./selection.js").Choice} Choice
 */

/**
 * @param {import("../../table/screen.js").Table} table
 * @param {View} view
 * @param {Choice} choice
 */
export function promptFor(table, view, choice) {
  if (view.turn === null) return prompt("over");
  if (view.turn === view.seat) return instruction(table.game.furniture, view, choice);
  const youAreNext = view.teams.length > 2 && (view.turn + 1) % view.teams.length === view.seat;
  return prompt(youAreNext ? "next" : "theirs", { name: table.nameOf(view.turn) });
}

/**
 * @param {import("./view.js").StaticData} staticData
 * @param {View} view
 * @param {Choice} choice
 */
function instruction({ jacks }, view, { card, space }) {
  if (view.legal.includes("pass")) return prompt("must_pass");
  if (!card) {
    const exchanges = view.legal.filter((move) => move.startsWith("dead")).length;
    if (exchanges === view.legal.length) return prompt("must_exchange");
    return prompt(exchanges ? "may_exchange" : "choose");
  }
  const details = { card: cardText(card) };
  if (view.legal.includes(`dead ${card}`)) return prompt("dead", details);
  if (view.dead.includes(card)) return prompt("dead_later", details);
  if (!view.targets[card].length) return prompt("no_target", details);
  if (!space) return prompt(jacks[card] ?? "place", details);
  if (playsOf(view, card, space).length > 1) return prompt("five");
  if (!jacks[card]) return prompt("confirm_card", { ...details, space });
  const plain = view.hand.find((other) => !jacks[other] && view.targets[other].includes(space));
  return plain
    ? prompt("jack_not_needed", { card: cardText(plain) })
    : prompt("confirm", { space });
}

/**
 * @param {string} key
 * @param {import("../../ui/phrases.js").Details} [details]
 */
function prompt(key, details) {
  return say(`sequence.screen.prompt.${key}`, details);
}
