/**
 * The tables at which this browser holds several seats.
 *
 * @typedef {"side_by_side" | "face_to_face"} Arrangement
 * @typedef {object} Company
 * @property {string[]} tokens  One for each person. The first hosts.
 * @property {Arrangement | null} arrangement  Null where people take turns with the device.
 */

/** @type {Map<string, Company>} Where storage is refused, the seats still last until a reload. */
const unsaved = new Map();

/**
 * @param {string} code
 * @param {Company} company
 */
export function keepCompany(code, company) {
  try {
    localStorage.setItem(keyOf(code), JSON.stringify(company));
  } catch {
    unsaved.set(code, company);
  }
}

/**
 * @param {string} code
 * @returns {Company | null}
 */
export function companyAt(code) {
  try {
    return unsaved.get(code) ?? JSON.parse(localStorage.getItem(keyOf(code)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} code */
export function isOneDevice(code) {
  return companyAt(code) !== null;
}

/** @param {string} code */
function keyOf(code) {
  return `cardnight.company.${code}`;
}
