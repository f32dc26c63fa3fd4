/** The page of a table whose people share this device: the usual page, driven differently. */

import { showTable } from "../table/page.js";
import { allAtOnce } from "./real-time.js";
import { companyAt } from "./saved-tables.js";
import { inTurn } from "./turn-based.js";

/**
 * @param {string} code
 * @param {import("../net/api.js").Catalogue} catalogue
 */
export function showOneDevice(code, catalogue) {
  const company = companyAt(code);
  if (!company) return showTable(code, catalogue);
  const { tokens, arrangement } = company;
  const driver = arrangement ? allAtOnce(code, tokens, arrangement) : inTurn(code, tokens);
  return showTable(code, catalogue, driver);
}
