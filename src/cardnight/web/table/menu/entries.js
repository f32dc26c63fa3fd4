/** What the table's menu offers. To add to it, add an entry and the phrase `evening.menu.NAME`. */

import { invite } from "../../lobby/invite.js";
import { tableSettingsForm } from "../../lobby/table-settings.js";
import { offers } from "../../net/features.js";
import { showSettings } from "../../settings/dialog.js";
import { finishedDeals } from "../record-links.js";
import { scorePanel } from "../score.js";
import {
  copyPanel,
  dealsPanel,
  historyPanel,
  leavePanel,
  rulesPanel,
  transferPanel,
} from "./panels.js";
import { playersPanel } from "./players.js";

/**
 * @import { Session } from "../session.js"
 *
 * @typedef {object} Context
 * @property {Session} session
 * @property {import("../play.js").Play} play
 *
 * @typedef {{element: HTMLElement, update?: () => void}} Panel
 *   `update` is called after each change to the table, and each move.
 *
 * @typedef {object} Entry
 * @property {string} name
 * @property {(session: Session) => boolean} [when]
 * @property {(context: Context) => Panel} [panel]  Opens within the menu.
 * @property {(context: Context) => unknown} [run]  Or else: closes the menu, and does this.
 */

/** @param {Session} session */
const dealt = ({ info }) => info.phase !== "lobby";

/** @type {Entry[]} */
export const menuEntries = [
  { name: "rules", panel: ({ session }) => rulesPanel(session) },
  {
    name: "players",
    when: (session) => dealt(session) && !session.oneDevice,
    panel: ({ session }) => playersPanel(session),
  },
  { name: "score", when: ({ info }) => info.deal > 0, panel: ({ session }) => scorePanel(session) },
  { name: "history", when: dealt, panel: ({ play }) => historyPanel(play) },
  {
    name: "deals",
    when: ({ info }) => finishedDeals(info) > 0,
    panel: ({ session }) => dealsPanel(session),
  },
  {
    name: "invite",
    when: (session) =>
      offers("friends") && dealt(session) && !session.oneDevice && !session.info.fixture,
    panel: ({ session }) => ({ element: invite(session) }),
  },
  {
    name: "house",
    when: (session) => dealt(session) && session.info.hosting,
    panel: ({ session }) => tableSettingsForm(session),
  },
  {
    name: "copy",
    when: ({ info, oneDevice }) => offers("friends") && !(oneDevice || info.fixture),
    panel: ({ session }) => copyPanel(session),
  },
  {
    name: "transfer",
    when: ({ info, oneDevice }) => offers("friends") && info.seat !== null && !oneDevice,
    panel: ({ session }) => ({ element: transferPanel(session) }),
  },
  { name: "settings", run: () => showSettings() },
  {
    name: "leave",
    when: ({ info, oneDevice }) =>
      info.seat !== null &&
      !(oneDevice || info.fixture || (info.rated && info.phase === "finished")),
    panel: ({ session }) => leavePanel(session),
  },
];
