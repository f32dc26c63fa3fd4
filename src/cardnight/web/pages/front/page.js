/** The front page: a tile for each game, and the ways to a table that already stands. */

import { DEFAULT_LEVEL, optionsDialog } from "../../lobby/options.js";
import { presetWords, usualRules } from "../../lobby/presets.js";
import { openTable } from "../../net/api.js";
import { offers } from "../../net/features.js";
import { importOrReload } from "../../net/modules.js";
import { startAgainstBots } from "../../net/start.js";
import { settingsButton } from "../../settings/button.js";
import { languagePicker } from "../../settings/language.js";
import { loadScreen } from "../../table/screen.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el, fill } from "../../ui/dom.js";
import { icon, logo } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { showDialog } from "../../ui/widgets.js";
import { joinForm } from "./join.js";
import { openTables } from "./open-tables.js";
import { unfinishedGames } from "./unfinished.js";

/** @typedef {import("../../net/start.js").GameRequest} GameRequest */

const LIST_MAY_DELAY = 400;

/**
 * @param {import("../../net/api.js").Catalogue} catalogue
 * @param {(code: string) => void} goToTable
 */
export async function showFront(catalogue, goToTable) {
  /** @param {GameRequest} wanted */
  async function start(wanted) {
    // Fetched first, so that the deal does not start without it. The table page handles a failure.
    await Promise.allSettled([loadScreen(wanted.game), import("../../table/page.js")]);
    goToTable(await startAgainstBots(wanted));
  }

  const unfinished = unfinishedGames();
  const tiles = await Promise.all(
    catalogue.games.map((game) => tile(game, catalogue, start, goToTable)),
  );
  const main = el("main", {}, el("div", { class: "tiles" }, tiles));
  // The list pushes the tiles down, which had better happen before anyone aims at a button.
  await Promise.race([
    unfinished.then((list) => list && main.prepend(list)),
    new Promise((done) => setTimeout(done, LIST_MAY_DELAY)),
  ]);
  if (offers("friends")) openTables().then((list) => list && main.append(list));
  const welcome = el(
    "header",
    { class: "welcome" },
    el("p", { class: "wordmark" }, logo(), say("web.name")),
    el("h1", {}, say("web.front.headline")),
    el(
      "p",
      { class: "welcome-line" },
      say(offers("friends") ? "web.front.welcome" : "app.welcome"),
    ),
    siteLinks(catalogue),
    offers("friends") && joinForm(goToTable),
    el("div", { class: "welcome-tools" }, languagePicker(), settingsButton()),
  );
  const records = el("a", { href: "replay" }, say("replay.open.title"));
  const judge = el("a", { href: "judge" }, say("web.front.judge"));
  const leftOut = !offers("friends") && el("p", {}, say("app.left_out"));
  const footer = el(
    "footer",
    {},
    records,
    judge,
    leftOut,
    el("p", {}, say("web.front.small_print")),
  );
  fill(document.body, el("div", { class: "front" }, welcome, main, footer));
}

/** @param {import("../../net/api.js").Catalogue} catalogue */
function siteLinks({ public_play: isPublic }) {
  const links = Object.entries({
    find: isPublic ? "find" : "rated_game",
    daily: "daily",
    puzzles: "puzzles",
    tournament: "tournaments",
    me: "my_games",
    leaderboard: "leaderboard",
  }).filter(([page]) => offers("players") || ["puzzles", "me"].includes(page));
  return el(
    "nav",
    { class: "site-links", "aria-label": say("web.name") },
    links.map(([href, name]) => el("a", { href }, say(`players.${name}`))),
  );
}

/**
 * @param {import("../../table/screen.js").GameInfo} game
 * @param {import("../../net/api.js").Catalogue} catalogue
 * @param {(wanted: GameRequest) => Promise<void>} start
 * @param {(code: string) => void} goToTable
 */
async function tile(game, catalogue, start, goToTable) {
  const { name, player_counts: counts } = game;
  const styles = loadStylesheet(`games/${name}/cover.css`);
  const [{ cover }] = await Promise.all([import(`../../games/${name}/cover.js`), styles]);
  const { refusal, attempt } = buttonRequests();
  const dialog = optionsDialog(game, catalogue, start);
  const button = { type: "button", "aria-describedby": `${name}-title` };
  const play = el("button", { ...button, class: "button primary" }, say("web.front.play_now"));
  const wanted = { game: name, players: game.default_players, level: DEFAULT_LEVEL };
  play.addEventListener("click", () =>
    attempt(play, () => start({ ...wanted, rules: usualRules(game) })),
  );
  const options = el(
    "button",
    {
      ...button,
      class: "button quiet",
      "aria-haspopup": "dialog",
      onclick: () => dialog.showModal(),
    },
    icon("sliders"),
    say("web.front.options"),
  );
  const friends = el("button", { ...button, class: "button" }, say("web.front.with_friends"));
  friends.addEventListener("click", () =>
    attempt(friends, async () =>
      goToTable(await openTable({ game: name, rules: usualRules(game) })),
    ),
  );
  const here = el(
    "button",
    { ...button, class: offers("friends") ? "button quiet" : "button", "aria-haspopup": "dialog" },
    say("web.front.one_device"),
  );
  here.addEventListener("click", () =>
    attempt(here, async () => {
      const { oneDeviceDialog } = await importOrReload(import("../../hotseat/start-dialog.js"));
      const form = oneDeviceDialog(game, game.levels, goToTable);
      showDialog(form);
    }),
  );
  const ways = ["learn", "watch", "rules"].map((way) =>
    el(
      "a",
      { href: `${way}/${name}`, "aria-describedby": `${name}-title` },
      say(`web.front.${way}`),
    ),
  );
  const players = el("p", { class: "tile-players" });

  /** It names the rules that "Play now" deals, unless they are the defaults. */
  function describe() {
    const rules = usualRules(game);
    const isUnusual = rules && game.options.some((each) => rules[each.name] !== each.default);
    const count = say("web.front.players", { least: counts[0], most: Math.max(...counts) });
    players.textContent = isUnusual ? `${count} · ${presetWords(game, rules, "label")}` : count;
  }

  describe();
  dialog.addEventListener("change", describe);
  return el(
    "article",
    { class: "tile", "data-game": name, "aria-labelledby": `${name}-title` },
    el("div", { class: `cover cover-${name}`, "aria-hidden": true }, cover()),
    el(
      "div",
      { class: "tile-words" },
      el("h2", { id: `${name}-title` }, say(`${name}.title`)),
      players,
      el("p", { class: "tile-tagline" }, say(`${name}.tagline`)),
    ),
    el(
      "div",
      { class: "tile-actions" },
      offers("friends") ? [play, friends, options, here] : [play, here, options],
      refusal,
    ),
    el("div", { class: "tile-ways" }, ways),
    dialog,
  );
}
