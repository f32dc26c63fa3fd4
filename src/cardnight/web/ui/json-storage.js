/** Small things that this browser remembers. Without storage, they last as long as the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * Whatever was kept, which need not be what this version would keep; or null.
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`cardnight.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`cardnight.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
