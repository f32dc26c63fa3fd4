/** Each game's puzzles: the ways to play them, and how far the player has come. */

import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadFrame, note, panel, showFrame } from "../players/frame.js";
import { Progress } from "./progress.js";

/** @import { Index } from "./page.js" */
/** @import { Stored } from "./progress.js" */

/**
 * @param {Index} index
 * @param {Stored} stored
 */
export async function showChoices(index, stored) {
  await loadFrame();
  await showFrame(say("puzzles.title"), async () => [
    note(say("puzzles.about")),
    ...Object.keys(index.games).map((game) => choicesOf(game, index, stored)),
  ]);
}

/**
 * @param {string} game
 * @param {Index} index
 * @param {Stored} stored
 */
function choicesOf(game, { levels, games }, stored) {
  const { themes, puzzles } = games[game];
  const { rating, mistakes, local, tried } = new Progress(game, stored);

  /**
   * @param {string} text
   * @param {string} query
   */
  function link(text, query, kind = "") {
    return el("a", { class: `button ${kind}`, href: `puzzles/${game}${query}` }, text);
  }

  /**
   * @param {"theme" | "level"} field
   * @param {string} value
   * @param {string} text
   */
  function filter(field, value, text) {
    const some = puzzles.filter((puzzle) => puzzle[field] === value);
    const done = some.filter(({ id }) => tried.has(id)).length;
    const count = el("small", {}, say("puzzles.tried", { tried: done, all: some.length }));
    return el("li", {}, el("a", { href: `puzzles/${game}?${field}=${value}` }, text, " ", count));
  }

  const isProvisional = stored.account?.games[game].provisional;
  const figures = [
    rating !== null && say(`puzzles.${isProvisional ? "provisional" : "rating"}`, { rating }),
    local.best > 0 && say("puzzles.best_streak", { best: local.best }),
  ].filter(Boolean);
  return panel(
    say(`${game}.title`),
    figures.length > 0 && el("p", {}, figures.join(" · ")),
    el(
      "div",
      { class: "players-row" },
      link(say("puzzles.solve"), "", "primary"),
      link(say("puzzles.streak"), "?mode=streak"),
      stored.canRate && link(say("puzzles.mistakes.link", { left: mistakes }), "?mode=mistakes"),
    ),
    el(
      "ul",
      { class: "puzzle-themes", "aria-label": say("puzzles.by_theme") },
      themes.map((theme) => filter("theme", theme, say(`puzzles.theme.${theme}.name`))),
    ),
    el(
      "ul",
      { class: "puzzle-themes puzzle-levels", "aria-label": say("puzzles.by_level") },
      levels.map((level) => filter("level", level, say(`puzzles.level.${level}`))),
    ),
  );
}
