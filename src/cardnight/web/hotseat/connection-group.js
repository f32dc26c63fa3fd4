/**
 * Several connections that stand in for the one that a table's page expects. The page is shown one
 * of them at a time, and actions go through the host's.
 *
 * @import { Listener } from "../net/connection.js"
 * @import { Frame, TableInfo } from "../table/screen.js"
 * @typedef {{connection: Connection, info?: TableInfo, frame?: Frame, linked: boolean}} Member
 */

import { Connection } from "../net/connection.js";

export class ConnectionGroup {
  /** @type {Member[]} */
  members;
  /** @type {Member} Whose moves the page makes. */
  shown;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {(string | null)[]} tokens  The host's comes first. Null watches.
   * @param {{table: (member: Member) => void, frame: (member: Member, frame: Frame) => void}} hear
   */
  constructor(code, listener, tokens, hear) {
    this.#listener = listener;
    this.members = tokens.map((token, index) => {
      /** @type {Listener} */
      const own = {
        table: (info) => hear.table(Object.assign(this.members[index], { info })),
        frame: (frame) => hear.frame(Object.assign(this.members[index], { frame }), frame),
        link: (linked, cause) => {
          this.members[index].linked = linked;
          listener.link(
            this.members.every((member) => member.linked),
            cause,
          );
        },
        gone: listener.gone,
        connections: index === 0 ? listener.connections : undefined,
        timedOut: index === 0 ? listener.timedOut : undefined,
      };
      return { connection: new Connection(code, own, () => token), linked: true };
    });
    this.shown = this.members[0];
  }

  /**
   * Tells the page about the table, as seen from `seat`.
   * @param {number | null} seat
   */
  showTable(seat) {
    const { info } = this.shown;
    if (info) this.#listener.table({ ...info, seat, hosting: true, watchers: 0 });
  }

  /** @param {string} move */
  play(move) {
    return this.shown.connection.play(move);
  }

  /** @param {string} move */
  check(move) {
    return this.shown.connection.check(move);
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  act(type, fields) {
    const host = this.members.find(({ info }) => info?.hosting) ?? this.members[0];
    return (type === "back" ? this.shown : host).connection.act(type, fields);
  }

  hint() {
    return this.shown.connection.hint();
  }

  history() {
    return this.shown.connection.history();
  }

  reopen() {
    for (const { connection } of this.members) connection.reopen();
  }

  close() {
    for (const { connection } of this.members) connection.close();
  }
}
