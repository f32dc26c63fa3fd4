/**
 * Words for people, from the same templates as `core/phrases.py`.
 *
 * @typedef {{key: string, details?: Details}} Phrase
 * @typedef {{[name: string]: string | number | Phrase}} Details
 */

/** @type {Record<string, string>} */
let templates = {};
let language = "en";

/**
 * @param {string} chosenLanguage
 * @param {Record<string, string>} catalogue
 */
export function setPhrases(chosenLanguage, catalogue) {
  language = chosenLanguage;
  templates = catalogue;
}

/** @param {Record<string, string>} part */
export function addPhrases(part) {
  Object.assign(templates, part);
}

/**
 * A `count` detail chooses between the key's `one` and `other` forms.
 * @param {string} key
 * @param {Details} [details]
 * @returns {string}
 */
export function say(key, details = {}) {
  const template = templates[key] ?? templates[`${key}.${details.count === 1 ? "one" : "other"}`];
  if (template === undefined) {
    console.error(`There is no phrase ${key}.`);
    return key;
  }
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const detail = details[name];
    if (detail === undefined) console.error(`The phrase ${key} needs the detail ${name}.`);
    return typeof detail === "object" ? word(detail) : String(detail);
  });
}

/**
 * Words a phrase that came from the server.
 * @param {Phrase} phrase
 */
export function word(phrase) {
  return say(phrase.key, phrase.details);
}

/** @param {string} key */
export function hasPhrase(key) {
  return key in templates;
}

/**
 * "Ana, Bo and Cy", or with "disjunction", "Ana, Bo or Cy".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listOf(items, type = "conjunction") {
  return new Intl.ListFormat(language, { type }).format(items);
}
