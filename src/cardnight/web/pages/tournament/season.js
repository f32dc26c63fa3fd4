/** A season's ladder, and its tournaments. */

import { explain, request } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { refusalLine } from "../../ui/widgets.js";
import { dateText, grid, nameOrNobody, note, panel, showFrame } from "../players/frame.js";
import { loadTournamentPage, titleOf } from "./parts.js";

/**
 * @typedef {object} Season
 * @property {string} name
 * @property {{place: number, name: string | null, points: number, wins: number, played: number}[]} ladder
 * @property {{code: string, name: string | null, game: string, created: number}[]} tournaments
 */

/** @param {string} code */
export async function showSeason(code) {
  await loadTournamentPage();
  /** @type {Season | string} */
  const season = await request(`api/seasons/${code}`).catch(explain);
  if (typeof season === "string")
    return showFrame(say("tournaments.season.title"), async () => [refusalLine(season)]);

  const headings = ["short.name", "short.points", "season.won", "season.played"];
  const rows = season.ladder.map(({ place, name, points, wins, played }) => [
    `${place}. ${nameOrNobody(name)}`,
    ...[points, wins, played],
  ]);
  const ladder = grid(
    headings.map((each) => say(`tournaments.${each}`)),
    rows,
  );
  const held = [...season.tournaments]
    .reverse()
    .map((each) =>
      el(
        "a",
        { class: "find-choice", href: `tournament/${each.code}` },
        el("strong", {}, titleOf(each)),
        el("span", {}, dateText(each.created)),
      ),
    );
  await showFrame(season.name, async () => [
    panel(
      say("tournaments.season.ladder"),
      rows.length ? ladder : el("p", {}, say("tournaments.season.empty")),
      note(say("tournaments.season.scoring")),
    ),
    ...held,
  ]);
}
