/** The page of a table whose people share this device: the usual page, driven differently. */

import { showTable } from "../table/page.js";
import { realTimeDriver } from "./real-time.js";
import { savedTable } from "./saved-tables.js";
import { turnBasedDriver } from "./turn-based.js";

/**
 * @param {string} code
 * @param {import("../net/api.js").Catalogue} catalogue
 */
export function showOneDevice(code, catalogue) {
  const saved = savedTable(code);
  if (!saved) return showTable(code, catalogue);
  const { tokens, arrangement } = saved;
  const driver = arrangement
    ? realTimeDriver(code, tokens, arrangement)
    : turnBasedDriver(code, tokens);
  return showTable(code, catalogue, driver);
}
