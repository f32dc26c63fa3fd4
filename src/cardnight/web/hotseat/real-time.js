/**
 * A game with no turns: every seat is on the screen at once, and the page speaks for none of them.
 *
 * @import { Frame, Sharing } from "../table/screen.js"
 */

import { Party } from "./connection-group.js";

/**
 * @param {string} code
 * @param {string[]} tokens  By seat.
 * @param {Sharing["arrangement"]} arrangement
 * @returns {import("../table/session.js").Driver}
 */
export function allAtOnce(code, tokens, arrangement) {
  /** @type {Party} */
  let party;
  /** @type {Set<(seat: number, frame: Frame) => void>} */
  const followers = new Set();

  /** @type {Sharing["follow"]} */
  function follow(show, signal) {
    const deal = party.shown.frame?.deal;
    /** @type {typeof show} */
    const follower = (seat, frame) => frame.deal === deal && show(seat, frame);
    followers.add(follower);
    signal.addEventListener("abort", () => followers.delete(follower));
    for (const [seat, { frame }] of party.members.entries()) if (frame) follower(seat, frame);
  }

  return {
    connect(listener) {
      party = new Party(code, listener, tokens, {
        table: (member) => member === party.shown && party.showTable(null),
        frame(member, frame) {
          for (const follower of followers) follower(party.members.indexOf(member), frame);
          if (member === party.shown) listener.frame(frame);
        },
      });
      return party;
    },

    adapt: ({ mountTogether, ...module }) => ({
      ...module,
      mount(root, table) {
        if (!mountTogether) throw new Error(`${table.game.name} has no screen for sharing.`);
        const seats = party.members.map(({ connection }) => connection);
        return mountTogether(root, table, { arrangement, seats, follow });
      },
    }),
  };
}
