/** The player's own preferences. They belong to the browser, and no server hears of them. */

import { loadJson, saveJson } from "../ui/storage.js";

/** Settings saved without a version have the same shape as these. */
const VERSION = 1;

/** The first choice of each is its default. */
export const CHOICES = {
  theme: ["system", "light", "dark"],
  sound: [true, false],
  deck: ["two-colour", "four-colour"],
  hand: ["right", "left"],
  motion: ["system", "reduced"],
  auto_pass: [false, true],
  tracker: [false, true],
  sort: ["rank", "suit"],
};

/** @typedef {keyof typeof CHOICES} Name */

/** Styles see these as `data-NAME` on <html>. @type {Name[]} */
const VISIBLE = ["theme", "deck", "hand", "motion"];

/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * @template {Name} Named
 * @param {Named} name
 * @returns {(typeof CHOICES)[Named][number]}
 */
export function setting(name) {
  const saved = loadJson("settings")?.[name];
  return CHOICES[name].some((choice) => choice === saved) ? saved : CHOICES[name][0];
}

/**
 * @param {Name} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  saveJson("settings", { ...loadJson("settings"), version: VERSION, [name]: value });
  apply();
}

/**
 * Calls `listener` after each change, in this tab or another. Returns a function that stops it.
 * @param {() => void} listener
 */
export function onSettings(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function apply() {
  for (const name of VISIBLE) document.documentElement.dataset[name] = String(setting(name));
  for (const listener of listeners) listener();
}

addEventListener("storage", ({ key }) => key === "cardnight.settings" && apply());
apply();
