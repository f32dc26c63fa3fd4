/** Find a game: choosing one, and the wait for its table. */

import { explain } from "../../net/api.js";
import { currentPlayer } from "../../net/player.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { refusalLine } from "../../ui/widgets.js";
import { ratingText } from "../players/figures.js";
import { action, loadFrame, note, showFrame } from "../players/frame.js";
import { cameBySearchLink, searchLink } from "./link.js";
import { search } from "./search.js";

/** @import { Catalogue } from "../../net/api.js" */

/**
 * @param {string} name
 * @param {Catalogue} catalogue
 */
export async function showFind(name, { games, public_play: isPublic }) {
  await loadFrame();
  const title = say(isPublic ? "players.find" : "players.rated_game");
  if (!games.some((game) => game.name === name))
    return showFrame(title, () => choices(games, isPublic));
  const wantsBots = !isPublic || new URLSearchParams(location.search).has("bots");
  await showFrame(title, async () => [searchPanel(name, wantsBots)]);
}

/**
 * @param {Catalogue["games"]} games
 * @param {boolean} isPublic
 */
async function choices(games, isPublic) {
  const player = await currentPlayer();
  const links = games.map(({ name }) => {
    const rating = player?.ratings[name];
    const about = rating
      ? say("progress.find.yours", { rating: ratingText(rating) })
      : say("progress.find.unrated");
    return searchLink(
      name,
      "find-choice",
      el("strong", {}, say(`${name}.title`)),
      el("span", {}, about),
    );
  });
  return [
    el("p", {}, say(`progress.find.${isPublic ? "help" : "help_bots"}`)),
    ...links,
    note(say("progress.find.rules")),
  ];
}

/**
 * @param {string} game
 * @param {boolean} wantsBots
 */
function searchPanel(game, wantsBots) {
  const element = el("section", { class: "players-panel find-search" });
  const title = el("h2", {}, say(`${game}.title`));

  /** @param {unknown} [error] */
  function offer(error) {
    const start = el(
      "button",
      { class: "button primary", type: "button", onclick: begin },
      say("progress.find.start"),
    );
    fill(
      element,
      title,
      error ? refusalLine(explain(error)) : note(say("progress.find.rules")),
      start,
    );
  }

  function begin() {
    const status = el(
      "p",
      { role: "status", tabindex: -1 },
      say(`progress.find.${wantsBots ? "seating" : "looking"}`),
    );
    const countdown = note("");
    const { ended, takeBots, cancel } = search(game, wantsBots, (seconds) => {
      countdown.textContent = seconds > 0 ? say("progress.find.bots_in", { seconds }) : "";
    });
    const buttons = [
      !wantsBots && action(say("progress.find.bots_now"), takeBots),
      action(say("progress.cancel"), cancel),
    ];
    fill(element, title, status, countdown, el("div", { class: "players-row" }, buttons));
    if (element.isConnected) status.focus();
    // In this page's place, so that Back does not lead to it.
    ended.then(
      (code) => location.replace(new URL(code ? `t/${code}` : "find", document.baseURI)),
      offer,
    );
  }

  if (cameBySearchLink()) begin();
  else offer();
  return element;
}
