/**
 * What the parts of a table's page share.
 *
 * @typedef {object} Session
 * @property {string} code
 * @property {import("../net/api.js").Catalogue} catalogue
 * @property {import("../shell/screen.js").TableInfo} info  Always the latest.
 * @property {(type: string, fields?: object) => Promise<import("../shell/screen.js").Answer>} act
 *   Asks the table for an action. Never rejects, and shows nothing by itself.
 * @property {() => void} reopen  Connects afresh, after the token has changed.
 */

export {};
