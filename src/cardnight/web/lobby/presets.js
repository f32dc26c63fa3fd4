/** A game's named sets of rules: which to offer first, and the rules that were last chosen. */

import { say } from "../ui/phrases.js";
import { keep, keptChoices } from "./kept-choices.js";

/**
 * @import { GameInfo } from "../table/screen.js"
 * @typedef {Record<string, any>} Rules
 */

/** @type {Record<string, string>} */
const FIRST_IN_LANGUAGE = { vi: "southern" };

/**
 * In the order in which they are offered. None, unless there is a choice.
 * @param {GameInfo} game
 */
export function presetNames({ presets }) {
  const [names, first] = [Object.keys(presets), FIRST_IN_LANGUAGE[document.documentElement.lang]];
  if (names.length < 2) return [];
  return [...new Set([...names.filter((name) => first && name.startsWith(first)), ...names])];
}

/**
 * With every option.
 * @param {GameInfo} game
 * @param {string} preset
 * @returns {Rules}
 */
export function rulesOf({ options, presets }, preset) {
  return Object.fromEntries(
    options.map((option) => [option.name, presets[preset][option.name] ?? option.default]),
  );
}

/**
 * @param {GameInfo} game
 * @param {Rules} rules
 */
export function presetOf(game, rules) {
  return presetNames(game).find((preset) =>
    Object.entries(rulesOf(game, preset)).every(([name, value]) => rules[name] === value),
  );
}

/**
 * @param {GameInfo} game
 * @param {Rules} rules
 * @param {"label" | "help"} part
 */
export function presetWords(game, rules, part) {
  return say(`lobby.preset.${presetOf(game, rules) ?? "own"}.${part}`);
}

/**
 * What a new table plays: the last choice, or else the first preset. Without presets, the defaults.
 * @param {GameInfo} game
 * @returns {Rules | undefined}
 */
export function usualRules(game) {
  const [[first], kept] = [presetNames(game), keptChoices(`deal.${game.name}`)];
  if (!first) return undefined;
  if (!game.options.some(({ name }) => name in kept)) return rulesOf(game, first);
  return Object.fromEntries(
    game.options.map(({ name, choices, default: usual }) => [
      name,
      choices.includes(kept[name]) ? kept[name] : usual,
    ]),
  );
}

/**
 * @param {GameInfo} game
 * @param {Rules} rules
 */
export function rememberRules(game, rules) {
  keep(`deal.${game.name}`, rules);
}
