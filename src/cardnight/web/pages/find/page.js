/** Find a game: choosing one, and the wait for its table. */

import { ask, explain, post, Refusal, request } from "../../net/api.js";
import { currentPlayer, enrol } from "../../net/player.js";
import { keepToken } from "../../net/tokens.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { refusalLine } from "../../ui/widgets.js";
import { ratingText } from "../players/figures.js";
import { action, loadFrame, note, showFrame } from "../players/frame.js";

/** @import { Catalogue } from "../../net/api.js" */

const ASK_EVERY = 500;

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
  await showFrame(title, async () => [search(name, wantsBots)]);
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
    return el(
      "a",
      { class: "find-choice", href: `find/${name}` },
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
function search(game, wantsBots) {
  const status = el(
    "p",
    { role: "status" },
    say(`progress.find.${wantsBots ? "seating" : "looking"}`),
  );
  const countdown = note("");
  const botsNow = action(say("progress.find.bots_now"), () => seek(true));
  const cancel = action(say("progress.cancel"), async () => {
    await seeking;
    const withdrawn = ticket;
    // The wait must not take its own withdrawal for a lost ticket, and ask again.
    ticket = null;
    const seat = await (withdrawn &&
      ask("DELETE", withdrawn).catch((error) => {
        ticket = withdrawn;
        throw error;
      }));
    if (!(seat && sit(seat))) leaveFor("find");
  });
  const buttons = el("div", { class: "players-row" }, !wantsBots && botsNow, cancel);
  const title = el("h2", {}, say(`${game}.title`));
  const element = el(
    "section",
    { class: "players-panel find-search" },
    title,
    status,
    countdown,
    buttons,
  );
  /** @type {string | null} Its route, while this page holds a place in the queue. */
  let ticket = null;
  let seeking = Promise.resolve();
  let botsAt = 0;
  let isLeaving = false;

  /**
   * One at a time, so that the last press decides and Cancel has a ticket to withdraw.
   * @param {boolean} bots
   */
  function seek(bots) {
    const sought = seeking.then(() => takeTicket(bots));
    seeking = sought.catch(() => {});
    return sought;
  }

  /** @param {boolean} bots */
  async function takeTicket(bots) {
    await enrol();
    const { ticket: id, seconds } = await post("api/pairings", { game, bots });
    ticket = `api/pairings/${id}`;
    botsAt = performance.now() + 1000 * seconds;
  }

  /** @param {{code: string | null, token: string}} seat */
  function sit({ code, token }) {
    if (!code) return false;
    keepToken(code, token);
    leaveFor(`t/${code}`);
    return true;
  }

  /**
   * In this page's place, so that Back does not start another search.
   * @param {string} path
   */
  function leaveFor(path) {
    isLeaving = true;
    location.replace(new URL(path, document.baseURI));
  }

  /** The page before a reload may withdraw the ticket that this one was given, so once it asks again. */
  async function wait() {
    await seek(wantsBots);
    for (let mayRetry = true; !isLeaving; ) {
      const seconds = Math.ceil((botsAt - performance.now()) / 1000);
      countdown.textContent = seconds > 0 ? say("progress.find.bots_in", { seconds }) : "";
      const asked = ticket;
      const seat = asked && (await request(asked).catch((error) => error));
      const isGone = seat instanceof Refusal && seat.code === "no_such_ticket";
      if (isLeaving || (seat && !(seat instanceof Error) && sit(seat))) return;
      await new Promise((resume) => setTimeout(resume, ASK_EVERY));
      await seeking;
      if (!isGone || asked !== ticket || isLeaving) continue;
      if (!mayRetry) throw seat;
      mayRetry = false;
      await seek(wantsBots);
    }
  }

  addEventListener("pagehide", () => {
    if (ticket && !isLeaving) fetch(ticket, { method: "DELETE", keepalive: true }).catch(() => {});
  });
  wait().catch((error) => {
    const home = el("a", { class: "button", href: "./" }, say("web.table.all_games"));
    fill(element, title, refusalLine(explain(error)), home);
  });
  return element;
}
