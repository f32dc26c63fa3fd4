/** Seat tokens. The server gives each out once, so this browser keeps it. */

/** @type {Map<string, string>} Where storage is refused, a seat still lasts until a reload. */
const unsaved = new Map();

/**
 * @param {string} code
 * @param {string} token
 */
export function keepToken(code, token) {
  try {
    localStorage.setItem(keyOf(code), token);
  } catch {
    unsaved.set(code, token);
  }
}

/** @param {string} code */
export function tokenFor(code) {
  try {
    return unsaved.get(code) ?? localStorage.getItem(keyOf(code));
  } catch {
    return null;
  }
}

/** @param {string} code */
function keyOf(code) {
  return `cardnight.token.${code}`;
}
