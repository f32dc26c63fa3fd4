/** "Watch a round": bots play a fresh deal with open hands, and each move gets its reason. */

import { explain, gameNamed, loadPhrases, post } from "../../net/api.js";
import { el, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say, word } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { showNotice, textButton } from "../../ui/widgets.js";
import { viewer } from "../replay/viewer.js";

/**
 * @typedef {object} Round
 * @property {import("../replay/replay.js").Replay} replay
 * @property {import("../../ui/phrases.js").Phrase[]} reasons  One for each move.
 */

/** Milliseconds a move: time to read a line, and then to find it on the table. */
const PACE = 3000;

/**
 * @param {string} name
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showWatch(name, { games }) {
  await Promise.all([loadStylesheet("pages/watch/style.css"), loadPhrases("watch", "coach")]);
  const another = textButton(say("watch.another"));
  /** @type {import("../replay/viewer.js").Viewer | undefined} */
  let shown;

  async function showRound() {
    /** @type {Round} */
    const { replay, reasons } = await post(`api/rounds/${name}`, {});
    const game = gameNamed(games, replay.game);
    replay.players = replay.players.map((_, seat) => say("web.seat.bot", { number: seat + 1 }));

    /** @param {number} step */
    function commentary(step) {
      const { seat } = replay.steps[step];
      if (seat === null) return say("watch.opening");
      const who = el("b", {}, say("watch.says", { name: replay.players[seat] }));
      return el("span", { class: "watch-reason" }, who, " ", word(reasons[step - 1]));
    }

    const hadFocus = document.activeElement === another;
    const around = { bar: barOf(game.name, another), panel: linksOf(game.name) };
    shown?.destroy();
    shown = await viewer(replay, {
      game,
      parent: document.body,
      commentary,
      pace: PACE,
      ...around,
    });
    document.title = say("watch.title", { game: say(`${game.name}.title`) });
    if (hadFocus) another.focus();
    shown.play();
  }

  /** @param {unknown} error */
  function showTrouble(error) {
    shown?.destroy();
    showNotice(say("watch.tag"), el("p", { role: "alert" }, explain(error)), shown && another);
  }

  async function deal() {
    if (another.ariaBusy === "true") return;
    set(another, { "aria-busy": true });
    await showRound().catch(showTrouble);
    set(another, { "aria-busy": null });
  }

  another.addEventListener("click", deal);
  await deal();
}

/**
 * @param {string} game
 * @param {HTMLElement} another
 */
function barOf(game, another) {
  const home = { class: "button quiet bar-icon", "aria-label": say("web.table.all_games") };
  const title = el("h1", {}, say(`${game}.title`));
  return el(
    "header",
    { class: "bar" },
    el("a", { ...home, href: "./" }, icon("back")),
    el("div", { class: "bar-heading" }, title, el("div", { class: "bar-tags" }, say("watch.tag"))),
    el("div", { class: "bar-actions" }, another),
  );
}

/** @param {string} game */
function linksOf(game) {
  const links = ["learn", "rules"].map((page) =>
    el("a", { href: `${page}/${game}` }, say(`watch.${page}`)),
  );
  return el("p", { class: "watch-links" }, links);
}
