/**
 * The tables at which this browser holds several seats.
 *
 * @typedef {"side_by_side" | "face_to_face"} Arrangement
 * @typedef {object} SavedTable
 * @property {string[]} tokens  One for each person. The first hosts.
 * @property {Arrangement | null} arrangement  Null where people take turns with the device.
 */

import { loadJson, saveJson } from "../ui/storage.js";

/**
 * @param {string} code
 * @param {SavedTable} table
 */
export function saveTable(code, table) {
  saveJson(`company.${code}`, table);
}

/**
 * @param {string} code
 * @returns {SavedTable | null}
 */
export function savedTable(code) {
  return loadJson(`company.${code}`);
}

/** @param {string} code */
export function isOneDevice(code) {
  return savedTable(code) !== null;
}
