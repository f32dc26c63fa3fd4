/** The replay page: of a table's finished deal, or of a file. */

import { gameNamed } from "../../net/api.js";
import { offers } from "../../net/features.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { proofPanel, recordBar } from "./about.js";
import { recordPage } from "./record-page.js";
import { passFileOn, replayOf } from "./records.js";
import { viewer } from "./viewer.js";

/**
 * @param {string} code  Empty to ask for a file.
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showReplay(code, { games }) {
  const words = { title: say("replay.open.title"), about: say("replay.open.about") };
  await recordPage("replay", code, words, async (record, file, ofTable) => {
    const replay = await replayOf(record);
    const game = gameNamed(games, replay.game);
    const bar = recordBar(replay, file, "replay", say("replay.tag"), words.title);
    const href = ofTable ? `review/${code}${location.search}` : "review";
    const link = el("a", { class: "replay-review", href }, say("replay.review"));
    if (!ofTable) link.addEventListener("click", await passFileOn(record));
    const panel = el("div", {}, proofPanel(replay), offers("search") && link);
    document.title = say("replay.title", { game: say(`${game.name}.title`) });
    return viewer(replay, { game, parent: document.body, bar, panel });
  });
}
