/** Keeps what a form's fields were set to, for the next visit. */

import { loadJson, saveJson } from "../ui/storage.js";

const VERSION = 1;

/** @typedef {{element: HTMLElement, value: () => unknown, show: (value: unknown) => void}} Field */

/**
 * Forms that are kept under one name share the fields that they have in common.
 * @param {string} form
 * @param {Record<string, Field>} fields  They show their defaults.
 * @returns {() => number} How many are not at their default now.
 */
export function keepChoices(form, fields) {
  const defaults = new Map(Object.values(fields).map((field) => [field, field.value()]));

  for (const [name, field] of Object.entries(fields)) {
    field.show(keptChoices(form)[name] ?? defaults.get(field));
    // What was kept is no longer on offer.
    if (field.value() === undefined) field.show(defaults.get(field));
    field.element.addEventListener("change", () => keep(form, { [name]: field.value() }));
  }
  return () => [...defaults].filter(([field, usual]) => field.value() !== usual).length;
}

/**
 * @param {string} form
 * @returns {Record<string, any>}
 */
export function keptChoices(form) {
  const stored = loadJson(`choices.${form}`);
  return stored?.version === VERSION ? { ...stored.choices } : {};
}

/**
 * @param {string} form
 * @param {Record<string, unknown>} choices
 */
export function keep(form, choices) {
  saveJson(`choices.${form}`, { version: VERSION, choices: { ...keptChoices(form), ...choices } });
}
