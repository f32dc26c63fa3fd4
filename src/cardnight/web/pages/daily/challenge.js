/**
 * A challenge: sending one, taking one up, and how everyone did.
 *
 * @typedef {object} Challenge
 * @property {string} game
 * @property {string[]} bots
 * @property {import("./scores.js").Measure} measure
 * @property {import("./frame.js").Link} link
 * @property {import("./frame.js").Try | null} mine
 * @property {import("./scores.js").Placing[]} table
 */

import { post, request } from "../../net/api.js";
import { currentPlayer } from "../../net/player.js";
import { el } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { listOf, say } from "../../ui/phrases.js";
import { botName, note, panel, showFrame } from "../players/frame.js";
import { namePanel } from "../players/profile.js";
import { loadDailyFrame, tableButton } from "./frame.js";
import { placingsGrid } from "./scores.js";

/** @param {string} given  A challenge's id; or with `?deal=`, the table to make one from. */
export async function showChallenge(given) {
  await loadDailyFrame();
  await showFrame(say("evening.fixture.challenge.name"), async () => {
    const player = await currentPlayer();
    const route = `api/challenges/${await idFor(given)}`;
    /** @type {Challenge} */
    const challenge = await request(route);
    const { mine, table, measure } = challenge;
    const isNameless = player && mine?.score && !player.name && !player.banned;
    const way = mine?.score ? sending(challenge) : invitation(challenge, route);
    const scores =
      table.length > 0 && panel(say("daily.challenge.scores"), placingsGrid(table, measure));
    return [
      ...(mine?.score && table.length > 1 ? [scores, way] : [way, scores]),
      isNameless && note(say("daily.challenge.nameless")),
      isNameless && namePanel(player),
    ];
  });
}

/** @param {string} given */
async function idFor(given) {
  const deal = new URLSearchParams(location.search).get("deal");
  if (deal === null) return given;
  const { id } = await post("api/challenges", { code: given, deal: Number(deal) });
  history.replaceState(history.state, "", `challenge/${id}`);
  return id;
}

/** @param {Challenge} challenge */
function sending({ game, link }) {
  return panel(
    say(`${game}.title`),
    el("p", {}, say("daily.challenge.send")),
    linkBox(say("daily.challenge.link"), link.url),
    note(say(link.reachable ? "daily.challenge.seen" : "progress.devices.use_lan")),
  );
}

/**
 * @param {Challenge} challenge
 * @param {string} route
 */
function invitation({ game, bots, mine }, route) {
  const title = say(`${game}.title`);
  if (mine && !mine.code) return panel(title, note(say("daily.not_finished")));
  const levels = listOf([...new Set(bots)].map(botName));
  return panel(
    title,
    el("p", {}, say("daily.challenge.invitation")),
    note(`${say("daily.challenge.against", { levels })} ${say("daily.challenge.seen")}`),
    tableButton(say(mine ? "daily.resume" : "daily.challenge.play"), route),
  );
}
