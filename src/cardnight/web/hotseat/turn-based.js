/**
 * A game of turns: the device goes from hand to hand. In between, the page is given a spectator's
 * view, so there is no hand in it to hide.
 *
 * @import { Listener } from "../net/connection.js"
 * @import { Member } from "./connection-group.js"
 */

import { ConnectionGroup } from "./connection-group.js";
import { passDeviceScreen } from "./pass-device.js";

/**
 * @param {string} code
 * @param {string[]} tokens
 * @returns {import("../table/session.js").Driver}
 */
export function turnBasedDriver(code, tokens) {
  /** @type {ConnectionGroup} */
  let group;
  /** @type {Listener} */
  let page;
  /** @type {Member} */
  let spectator;
  /** @type {ReturnType<typeof passDeviceScreen> | undefined} On the spectator's screen, if it is up. */
  let cover;

  /**
   * @param {Member} member
   * @param {boolean} fresh
   */
  function turnTo(member, fresh) {
    group.shown = member;
    showTable(member);
    if (member.frame) page.frame({ ...member.frame, fresh });
  }

  /** @param {Member} member */
  function showTable(member) {
    if (member === group.shown) group.showTable(member.info?.seat ?? null);
  }

  /** The person to move, once the spectator's view has come as far as theirs. */
  function due() {
    const seen = spectator.frame;
    return group.members.find(
      ({ frame }) =>
        frame?.view.legal.length && frame.seq === seen?.seq && frame.deal === seen?.deal,
    );
  }

  function offerCover() {
    const member = due();
    const seat = member?.info?.seat ?? null;
    if (!member || seat === null) return cover?.wait(!spectator.frame?.result);
    cover?.passTo(
      seat,
      member.frame?.seq ?? 0,
      () => group.history(),
      () => member === due() && turnTo(member, false),
    );
  }

  /**
   * Whoever holds the device keeps their cards in sight while only bots move.
   * @param {Member} member
   * @param {import("../table/screen.js").Frame} frame
   */
  function onFrame(member, frame) {
    const holder = group.shown;
    const next = due();
    const seen = spectator.frame;
    const ended = seen?.result && seen.seq >= (holder.frame?.seq ?? 0);
    if (holder !== spectator && (ended || (next && next !== holder))) {
      turnTo(spectator, seen?.fresh ?? false);
    } else if (member === holder && (holder === spectator || !frame.result)) {
      page.frame(frame);
    }
    offerCover();
  }

  /** @param {Member} member */
  function onTable(member) {
    // A deal begun in another tab, or while this one slept, starts covered like any other.
    const { shown } = group;
    if (shown !== spectator && shown.info?.deal !== shown.frame?.deal) turnTo(spectator, false);
    else showTable(member);
  }

  return {
    connect(listener) {
      page = listener;
      group = new ConnectionGroup(code, listener, [...tokens, null], {
        table: onTable,
        frame: onFrame,
      });
      group.shown = spectator = group.members[tokens.length];
      return group;
    },

    adapt: (module) => ({
      ...module,
      mount(root, table) {
        const screen = module.mount(root, table);
        if (table.info.seat !== null) {
          // The button that had the focus has gone with the cover.
          root.tabIndex = -1;
          root.focus();
          return screen;
        }
        const own = passDeviceScreen(table);
        root.after(own.element);
        cover = own;
        offerCover();
        return {
          show: (frame) => screen.show(frame),
          destroy() {
            screen.destroy();
            own.element.remove();
            cover = undefined;
          },
        };
      },
    }),
  };
}
