/**
 * The tables at which this browser holds several seats.
 *
 * @typedef {"side_by_side" | "face_to_face"} Arrangement
 * @typedef {object} Company
 * @property {string[]} tokens  One for each person. The first hosts.
 * @property {Arrangement | null} arrangement  Null where people take turns with the device.
 */

import { keep, kept } from "../ui/storage.js";

/**
 * @param {string} code
 * @param {Company} company
 */
export function keepCompany(code, company) {
  keep(`company.${code}`, JSON.stringify(company));
}

/**
 * @param {string} code
 * @returns {Company | null}
 */
export function companyAt(code) {
  return JSON.parse(kept(`company.${code}`) ?? "null");
}

/** @param {string} code */
export function isOneDevice(code) {
  return companyAt(code) !== null;
}
