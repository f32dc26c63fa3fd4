/**
 * What the player has picked on the way to a move, and where each tap leads.
 *
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").StaticData} StaticData
 *
 * @typedef {object} Choice
 * @property {string} [card]
 * @property {string} [space]  Aimed at, but not yet confirmed.
 * @property {string} [play]  The move that confirming would make.
 *
 * @typedef {{choice: Choice} | {move: string} | {ask: string} | {hint: string}} Outcome
 *   `ask` is a move that is not legal: the server knows why.
 */

import { cardText } from "../../cards/card.js";
import { say } from "../../ui/phrases.js";
import { playsOf } from "./view.js";

/**
 * @param {View} view
 * @param {StaticData} staticData
 * @param {Choice} choice
 * @param {string} space
 * @param {string | null} shown  The card that the space shows.
 * @param {boolean} isMeant  False if the tap may be a slip: then it aims, and does not play.
 * @returns {Outcome}
 */
export function tapSpace(view, { jacks }, choice, space, shown, isMeant) {
  const { card } = choice;
  const plays = playsOf(view, card, space);
  if (card && plays.length) {
    // A jack has many spaces side by side, so a slip of the finger must not spend it.
    const isSure = isMeant && plays.length === 1 && (!jacks[card] || choice.space === space);
    if (isSure) return { move: plays[0] };
    return { choice: choice.space === space ? choice : { card, space, play: plays[0] } };
  }
  if (card && view.targets[card].includes(space)) return { ask: `${card}@${space}` };
  if (shown && view.targets[shown]?.includes(space)) return { choice: { card: shown } };
  if (card && jacks[card]) return { ask: `${card}@${space}` };
  return { hint: whyNoCard(view, space, shown) };
}

/**
 * @param {View} view
 * @param {string} space
 * @param {string | null} shown
 */
function whyNoCard(view, space, shown) {
  if (!shown) return say("sequence.screen.hint.corner");
  const jackCould = Object.values(view.targets).some((spaces) => spaces.includes(space));
  const [withJack, without] = view.chips[space]
    ? ["jack_could_remove", "covered"]
    : ["jack_could", "not_held"];
  const details = { space, card: cardText(shown) };
  return say(`sequence.screen.hint.${jackCould ? withJack : without}`, details);
}
