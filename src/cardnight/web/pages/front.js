/** The front page: a tile for each game. */

import { startAgainstBots } from "../net/api.js";
import { el, fill } from "../shell/dom.js";
import { icon, logo } from "../shell/icons.js";
import { say } from "../shell/phrases.js";
import { loadScreen } from "../shell/screen.js";
import { attempts } from "./attempts.js";
import { DEFAULT_LEVEL, optionsDialog } from "./options.js";

/** @typedef {import("../net/api.js").Wish} Wish */

/**
 * @param {import("../net/api.js").Catalogue} catalogue
 * @param {(code: string) => void} goToTable
 */
export async function showFront({ games, levels }, goToTable) {
  /** @param {Wish} wish */
  async function start(wish) {
    // Fetched first, so that the deal does not start without it. The table page handles a failure.
    await Promise.allSettled([loadScreen(wish.game)]);
    goToTable(await startAgainstBots(wish));
  }

  const tiles = await Promise.all(games.map((game) => tile(game, levels, start)));
  const welcome = el(
    "header",
    { class: "welcome" },
    el("p", { class: "wordmark" }, logo(), say("web.name")),
    el("h1", {}, say("web.front.headline")),
    el("p", { class: "welcome-line" }, say("web.front.welcome")),
  );
  const footer = el("footer", {}, say("web.front.small_print"));
  fill(
    document.body,
    el("div", { class: "front" }, welcome, el("main", { class: "tiles" }, tiles), footer),
  );
}

/**
 * @param {import("../shell/screen.js").GameInfo} game
 * @param {string[]} levels
 * @param {(wish: Wish) => Promise<void>} start
 */
async function tile(game, levels, start) {
  const { name, player_counts: counts } = game;
  const { cover } = await import(`../covers/${name}.js`);
  const { refusal, attempt } = attempts();
  const dialog = optionsDialog(game, levels, start);
  const button = { type: "button", "aria-describedby": `${name}-title` };
  const play = el("button", { ...button, class: "button primary" }, say("web.front.play_now"));
  const wish = { game: name, players: game.default_players, level: DEFAULT_LEVEL };
  play.addEventListener("click", () => attempt(play, () => start(wish)));
  const options = el(
    "button",
    { ...button, class: "button", "aria-haspopup": "dialog", onclick: () => dialog.showModal() },
    icon("sliders"),
    say("web.front.options"),
  );
  const players = say("web.front.players", { least: counts[0], most: Math.max(...counts) });
  return el(
    "article",
    { class: "tile", "data-game": name, "aria-labelledby": `${name}-title` },
    el("div", { class: `cover cover-${name}`, "aria-hidden": true }, cover()),
    el(
      "div",
      { class: "tile-words" },
      el("h2", { id: `${name}-title` }, say(`${name}.title`)),
      el("p", { class: "tile-players" }, players),
      el("p", { class: "tile-tagline" }, say(`${name}.tagline`)),
    ),
    el("div", { class: "tile-actions" }, play, options, refusal),
    dialog,
  );
}
