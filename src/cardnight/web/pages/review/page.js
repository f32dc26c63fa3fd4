/** The review page: of a table's finished deal, or of a file. */

import { gameNamed, getTable, loadPhrases } from "../../net/api.js";
import { tokenFor } from "../../net/tokens.js";
import { el, fill, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { recordPage } from "../replay/record-page.js";
import { replayOf } from "../replay/records.js";
import { reviewOf } from "./findings.js";
import { reviewView } from "./view.js";

/**
 * @param {string} code  Empty to ask for a file.
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showReview(code, { games }) {
  await Promise.all([
    loadPhrases("review", "coach", "puzzles"),
    loadStylesheet("pages/review/style.css"),
  ]);
  const words = { title: say("review.open.title"), about: say("review.open.about") };
  await recordPage("review", code, words, async (record, file, ofTable) => {
    const waiting = waitingRoom();
    fill(document.body, waiting.element);
    const deal = new URLSearchParams(location.search).get("deal") ?? "";
    const reviewed = await reviewOf(record, waiting.show, ofTable ? { table: code, deal } : {});
    const [replay, seat] = await Promise.all([replayOf(record), ofTable ? ownSeat(code) : null]);
    const game = gameNamed(games, replay.game);
    document.title = say("review.title", { game: say(`${game.name}.title`) });
    return reviewView(replay, reviewed, game, seat, file);
  });
}

/** @param {string} code */
async function ownSeat(code) {
  const token = tokenFor(code);
  const table = token ? await getTable(code, token).catch(() => null) : null;
  return table?.seat ?? null;
}

function waitingRoom() {
  const bar = el("progress", { "aria-label": say("review.tag") });
  const line = el("p", {}, say("review.starting"));
  const heading = el("h1", {}, say("review.tag"));
  return {
    element: el("main", { class: "review-waiting felt" }, heading, bar, line),

    /** @param {import("./findings.js").Progress} progress */
    show(progress) {
      if (progress.type === "compiling") return void fill(line, say("review.compiling"));
      const { done, total, ahead } = progress;
      if (ahead) return void fill(line, say("review.waiting", { count: ahead }));
      set(bar, { value: done, max: total || 1 });
      fill(line, say("review.progress", { done: Math.min(done + 1, total), total }));
    },
  };
}
