import { say } from "../../ui/phrases.js";

const COLOURS = ["blue", "green", "red"];

/**
 * The lobby has no view to read teams from. A test holds this to what the deal then gives.
 * @type {NonNullable<import("../../table/screen.js").ScreenModule["teamOf"]>}
 */
export function teamOf({ players, rules }, seat) {
  const colour = COLOURS[seat % (rules.teams ?? (players % 2 ? 3 : 2))];
  return { name: say(`sequence.screen.team.name.${colour}`), colour: `var(--${colour})` };
}
