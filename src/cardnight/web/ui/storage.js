/** What this browser remembers. Where storage is refused, it still lasts until a reload. */

const PREFIX = "cardnight.";

/** @type {Map<string, string>} */
const unsaved = new Map(history.state?.unsaved);

/** Reloads the page, and carries over what could not be stored, such as a seat's token. */
export function reloadWithUnsaved() {
  history.replaceState({ ...history.state, unsaved }, "");
  location.reload();
}

/**
 * @param {string} key
 * @param {string} value
 */
export function saveText(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
export function loadText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveJson(key, value) {
  saveText(key, JSON.stringify(value));
}

/**
 * Whatever was saved, which need not be what this version would save. Null if it is damaged.
 * @param {string} key
 */
export function loadJson(key) {
  try {
    return JSON.parse(loadText(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then it was never stored.
  }
}

/**
 * The rest of each stored key that begins with `start`.
 * @param {string} start
 */
export function savedKeys(start) {
  const whole = PREFIX + start;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(whole));
    return keys.map((key) => key.slice(whole.length));
  } catch {
    return [];
  }
}

/**
 * Remembers a fact about this window alone, across reloads.
 * @param {string} key
 * @param {boolean} holds
 */
export function markWindow(key, holds) {
  try {
    if (holds) sessionStorage.setItem(PREFIX + key, "yes");
    else sessionStorage.removeItem(PREFIX + key);
  } catch {
    // Then nothing is shared with other windows either.
  }
}

/** @param {string} key */
export function isWindowMarked(key) {
  try {
    return sessionStorage.getItem(PREFIX + key) !== null;
  } catch {
    return false;
  }
}
