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
  const key = `choices.${form}`;
  const defaults = new Map(Object.values(fields).map((field) => [field, field.value()]));

  function kept() {
    const stored = loadJson(key);
    return stored?.version === VERSION ? { ...stored.choices } : {};
  }

  for (const [name, field] of Object.entries(fields)) {
    field.show(kept()[name] ?? defaults.get(field));
    // What was kept is no longer on offer.
    if (field.value() === undefined) field.show(defaults.get(field));
    field.element.addEventListener("change", () =>
      saveJson(key, { version: VERSION, choices: { ...kept(), [name]: field.value() } }),
    );
  }
  return () => [...defaults].filter(([field, usual]) => field.value() !== usual).length;
}
