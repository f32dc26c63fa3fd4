/** The fields for where a match ends. */

import { choiceField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";

/** For a match of any scoring. Targets come from the table. */
export function lengthFields() {
  return {
    deals: endField("deals", [3, 5, 10, 20]),
    minutes: endField("minutes", [15, 30, 60, 120]),
  };
}

/**
 * @param {string} name
 * @param {number[]} amounts
 */
export function endField(name, amounts) {
  return choiceField({
    label: say(`lobby.house.${name}.label`),
    help: say(`lobby.house.${name}.help`),
    choices: [null, ...amounts],
    chosen: null,
    wordFor: (amount) => (amount ? String(amount) : say("lobby.rules.off")),
  });
}
