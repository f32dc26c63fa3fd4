/** My games, and beside it my progress and my profile. */

import { offers } from "../../net/features.js";
import { currentPlayer } from "../../net/player.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadFrame, note, showFrame } from "./frame.js";
import { myGames } from "./games.js";
import { myProfile } from "./profile.js";
import { myProgress } from "./progress.js";
import { showSignIn } from "./sign-in.js";

const TABS = { games: myGames, progress: myProgress, profile: myProfile };

/**
 * @param {string} part
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showMe(part, catalogue) {
  await loadFrame();
  if (!offers("players")) return showFrame(say("players.my_games"), myGames);
  if (part === "sign-in") return showSignIn();
  const shown = /** @type {keyof typeof TABS} */ (Object.hasOwn(TABS, part) ? part : "games");
  await showFrame(say("players.my_games"), async () => {
    const player = await currentPlayer();
    return player ? [tabs(shown), ...(await TABS[shown](player, catalogue))] : welcome();
  });
}

/** @param {string} shown */
function tabs(shown) {
  const links = Object.keys(TABS).map((name) => {
    const attributes = { href: `me/${name}`, "aria-current": name === shown ? "page" : null };
    return el("a", attributes, say(`progress.tab.${name}`));
  });
  return el("nav", { class: "players-tabs", "aria-label": say("players.my_games") }, links);
}

function welcome() {
  const play = el("a", { class: "button primary", href: "./" }, say("progress.choose_game"));
  const signIn = el("a", { class: "button", href: "me/sign-in" }, say("progress.sign_in.title"));
  return [note(say("progress.no_player")), el("div", { class: "players-row" }, play, signIn)];
}
