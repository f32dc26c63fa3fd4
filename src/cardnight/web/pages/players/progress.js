/**
 * How a player is doing at each game, and against whom.
 *
 * @typedef {object} Rival
 * @property {string | null} id
 * @property {string | null} name
 * @property {string | null} bot
 * @property {number} meetings
 * @property {number} ahead
 * @property {number} behind
 */

import { request } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { searchLink } from "../find/link.js";
import { figuresAt } from "./figures.js";
import { botName, grid, nameOrNobody, note, panel } from "./frame.js";

/**
 * @param {import("../../net/player.js").Player} player
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function myProgress({ ratings }, { games }) {
  const progress = await request("api/players/me/progress");
  return games.map(({ name }) => {
    const figures = figuresAt(name, progress);
    const level = ratings[name]?.level;
    const label = level ? say("progress.next", { bot: botName(level) }) : say("progress.get_rated");
    return panel(
      say(`${name}.title`),
      figures.length ? figures : note(say("progress.not_played")),
      progress.rivals[name]?.length > 0 && record(progress.rivals[name]),
      searchLink(`${name}?bots`, "button", label),
    );
  });
}

/** @param {Rival[]} rivals */
function record(rivals) {
  const rows = rivals.map(({ name, bot, meetings, ahead, behind }) => [
    el("bdi", {}, bot ? botName(bot) : nameOrNobody(name)),
    ahead,
    meetings - ahead - behind,
    behind,
  ]);
  const headings = ["against", "ahead", "level", "behind"].map((each) =>
    say(`progress.record.${each}`),
  );
  return grid(headings, rows);
}
