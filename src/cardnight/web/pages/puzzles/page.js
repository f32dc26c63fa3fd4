/** Puzzles: what there is to choose from, or a game's puzzles on its real table. */

import { gameNamed, loadPhrases, request } from "../../net/api.js";
import { loadScreen } from "../../table/screen.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { showNotice } from "../../ui/widgets.js";
import { showChoices } from "./choices.js";
import { mistakesMode, ratedMode, streakMode } from "./modes.js";
import { loadProgress, Progress } from "./progress.js";
import { showSolving } from "./solving.js";

/**
 * @typedef {{id: string, theme: string, level: string, rating: number}} Summary
 * @typedef {{levels: string[], games: Record<string, {themes: string[], puzzles: Summary[]}>}} Index
 */

/**
 * @param {string} name  Of a game, or empty.
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showPuzzles(name, { games }) {
  /** @type {Promise<Index>} */
  const coming = request("api/puzzles");
  const [index, stored] = await Promise.all([
    coming,
    loadProgress(),
    loadPhrases("puzzles"),
    loadStylesheet("pages/puzzles/style.css"),
  ]);
  if (!name) return showChoices(index, stored);
  if (!Object.hasOwn(index.games, name)) return showNotice(say("puzzles.none_for_game"));

  const query = new URLSearchParams(location.search);
  const isMistakes = query.get("mode") === "mistakes";
  const [module] = await Promise.all([
    loadScreen(name),
    loadStylesheet("pages/learn/style.css"),
    isMistakes && loadPhrases("review", "coach"),
  ]);
  const { puzzles } = index.games[name];
  const progress = new Progress(name, stored);
  const modeOf = query.get("mode") === "streak" ? streakMode : ratedMode;
  const mode = isMistakes ? mistakesMode(progress) : modeOf(progress, puzzles, query);
  await showSolving(gameNamed(games, name), module, mode);
}
