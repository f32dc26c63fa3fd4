/**
 * What the parts of a table's page share.
 *
 * @typedef {object} Session
 * @property {string} code
 * @property {import("../net/api.js").Catalogue} catalogue
 * @property {import("./screen.js").TableInfo} info  Always the latest.
 * @property {(type: string, fields?: object) => Promise<import("./screen.js").Answer>} act
 *   Asks the table for an action. Never rejects, and shows nothing by itself.
 * @property {boolean} [oneDevice]  Everyone at the table shares this page.
 * @property {() => void} reopen  Connects afresh, after the token has changed.
 */

/**
 * Where a page's table comes from, when that is not one socket.
 *
 * @typedef {object} Driver
 * @property {(listener: import("../net/connection.js").Listener) => Link} connect
 * @property {(module: ScreenModule) => ScreenModule} adapt
 *
 * @typedef {Pick<Connection, "play" | "check" | "hint" | "act" | "history" | "reopen">} Link
 * @typedef {import("../net/connection.js").Connection} Connection
 * @typedef {import("./screen.js").ScreenModule} ScreenModule
 */

export {};
