/** What to do next with the card that is chosen, which only the screen knows of. */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { playsOf } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./selection.js").Choice} Choice
 */

/**
 * @param {import("./view.js").StaticData} staticData
 * @param {View} view
 * @param {Choice} choice
 */
export function promptForChoice({ jacks }, view, { card, space }) {
  if (!card || view.turn !== view.seat || view.legal.includes("pass")) return null;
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
