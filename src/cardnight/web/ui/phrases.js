/**
 * Words for people, from the same templates as `core/phrases.py`.
 *
 * @typedef {{key: string, details?: Details}} Phrase
 * @typedef {{[name: string]: string | number | Phrase}} Details
 */

const NAMING_CARDS = new Set(["card", "cards", "top", "given", "due"]);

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
    if (typeof detail === "object") return word(detail);
    return typeof detail === "number" ? numberText(detail) : String(detail);
  });
}

/**
 * Words a phrase that came from the server.
 * @param {Phrase} phrase
 */
export function word({ key, details = {} }) {
  const own = Object.entries(details).map(([name, detail]) => [
    name,
    typeof detail === "string" ? inOwnWords(name, detail) : detail,
  ]);
  return say(key, Object.fromEntries(own));
}

/**
 * The server names games and jokers in English. What somebody typed comes in quotes, and stays.
 * @param {string} name
 * @param {string} detail
 */
function inOwnWords(name, detail) {
  if (name === "game") return templates[`${detail.toLowerCase()}.title`] ?? detail;
  if (!NAMING_CARDS.has(name) || detail.startsWith("“")) return detail;
  return detail.replaceAll("Joker", say("web.card.joker"));
}

/**
 * With the language's decimal mark. Thousands are not grouped, as they are not on the server.
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function numberText(number, options) {
  if (Number.isInteger(number) && !options) return String(number);
  return number.toLocaleString(language, { useGrouping: false, ...options });
}

/**
 * "+5", "−2" or "0".
 * @param {number} points
 */
export function signedText(points) {
  return points > 0 ? `+${points}` : withMinusSign(points);
}

/** @param {number | string} figure  Written with a hyphen, if it is negative. */
export function withMinusSign(figure) {
  return String(figure).replace("-", "−");
}

/**
 * "1:07.4"
 * @param {number} tenths  Of a second.
 */
export function stopwatchText(tenths) {
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `${Math.floor(tenths / 600)}:${numberText((tenths % 600) / 10, digits)}`;
}

/**
 * "Ana, Bo and Cy", or with "disjunction", "Ana, Bo or Cy".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listOf(items, type = "conjunction") {
  return new Intl.ListFormat(language, { type }).format(items);
}
