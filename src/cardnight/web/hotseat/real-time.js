/**
 * A game with no turns: every seat is on the screen at once, and the page speaks for none of them.
 *
 * @import { Frame, Sharing } from "../table/screen.js"
 */

import { ConnectionGroup } from "./connection-group.js";

/**
 * @param {string} code
 * @param {string[]} tokens  By seat.
 * @param {Sharing["arrangement"]} arrangement
 * @returns {import("../table/session.js").Driver}
 */
export function realTimeDriver(code, tokens, arrangement) {
  /** @type {ConnectionGroup} */
  let group;
  /** @type {Set<(seat: number, frame: Frame) => void>} */
  const followers = new Set();

  /** @type {Sharing["follow"]} */
  function follow(show, signal) {
    const deal = group.shown.frame?.deal;
    /** @type {typeof show} */
    const follower = (seat, frame) => frame.deal === deal && show(seat, frame);
    followers.add(follower);
    signal.addEventListener("abort", () => followers.delete(follower));
    for (const [seat, { frame }] of group.members.entries()) if (frame) follower(seat, frame);
  }

  return {
    connect(listener) {
      group = new ConnectionGroup(code, listener, tokens, {
        table: (member) => member === group.shown && group.showTable(null),
        frame(member, frame) {
          for (const follower of followers) follower(group.members.indexOf(member), frame);
          if (member === group.shown) listener.frame(frame);
        },
      });
      return group;
    },

    adapt: ({ mountTogether, ...module }) => ({
      ...module,
      mount(root, table) {
        if (!mountTogether) throw new Error(`${table.game.name} has no screen for sharing.`);
        const seats = group.members.map(({ connection }) => connection);
        return mountTogether(root, table, { arrangement, seats, follow });
      },
    }),
  };
}
