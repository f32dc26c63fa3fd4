/** A table's page: the top bar, and under it the lobby or the game, and in the end the result. */

import { deal } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { el, fill } from "../shell/dom.js";
import { motionIsReduced } from "../shell/motion.js";
import { say } from "../shell/phrases.js";
import { loadScreen } from "../shell/screen.js";
import { Stage } from "../shell/stage.js";
import { endScreen } from "./ending.js";
import { lobby } from "./lobby.js";
import { topBar } from "./top-bar.js";

/**
 * @typedef {import("../shell/screen.js").Frame} Frame
 * @typedef {import("../shell/screen.js").GameInfo} GameInfo
 * @typedef {import("../shell/screen.js").TableInfo} TableInfo
 */

const LAST_MOVE_STAYS = 900;

/**
 * Rejects if the game's screen cannot be fetched.
 * @param {string} code
 * @param {GameInfo[]} games
 * @returns {Promise<never>}
 */
export function showTable(code, games) {
  return new Promise((_, fail) => new TablePage(code, games, fail));
}

class TablePage {
  #bar = topBar();
  #area = el("main", { class: "table-area" });
  #games;
  #connection;
  /** @type {import("../shell/stage.js").Source | null} */
  #source = null;
  /** @type {import("../shell/screen.js").ScreenModule | null} */
  #module = null;
  /** @type {Stage | null} */
  #stage = null;
  /** @type {Frame | null} */
  #shown = null;
  /** @type {Frame[]} Those that came before the screen had loaded. */
  #waiting = [];
  /** @type {HTMLDialogElement | null} */
  #ending = null;

  /**
   * @param {string} code
   * @param {GameInfo[]} games
   * @param {(cause: unknown) => void} fail
   */
  constructor(code, games, fail) {
    this.#games = games;
    fill(document.body, el("div", { class: "table-page felt" }, this.#bar.element, this.#area));
    this.#connection = new Connection(code, {
      table: (info) => this.#onTable(info).catch(fail),
      frame: (frame) => this.#onFrame(frame),
      link: this.#bar.showLink,
      gone: () => this.#onGone(),
    });
  }

  /** @param {TableInfo} info */
  async #onTable(info) {
    this.#bar.showTable(info);
    if (info.phase === "lobby") fill(this.#area, lobby(info));
    this.#source ??= {
      game: /** @type {GameInfo} */ (this.#games.find((game) => game.name === info.game)),
      info,
      play: (move) => this.#connection.play(move),
      check: (move) => this.#connection.check(move),
    };
    this.#source.info = info;
    this.#module ??= await loadScreen(info.game);
    for (const frame of this.#waiting.splice(0)) this.#onFrame(frame);
  }

  /** @param {Frame} frame */
  #onFrame(frame) {
    if (!this.#module || !this.#source) return void this.#waiting.push(frame);
    if (!this.#stage || frame.deal !== this.#shown?.deal) {
      this.#clear();
      this.#stage = new Stage(this.#area, this.#module, this.#source);
    }
    this.#shown = frame;
    const drawn = this.#stage.show(frame);
    if (frame.result && !this.#ending) this.#end(frame, frame.result, this.#stage.table, drawn);
  }

  /**
   * @param {Frame} frame
   * @param {import("../shell/screen.js").Result} result
   * @param {import("../shell/screen.js").Table} table
   * @param {Promise<unknown>} drawn
   */
  async #end(frame, result, table, drawn) {
    const summary = this.#module?.summary?.(frame, table) ?? {};
    const ending = endScreen(table, result, summary, () => deal(table.info.code));
    this.#ending = ending;
    await drawn;
    const pause = frame.fresh && !motionIsReduced() ? LAST_MOVE_STAYS : 0;
    setTimeout(() => {
      if (this.#ending !== ending) return;
      document.body.append(ending);
      this.#bar.offerResult(() => ending.showModal());
      ending.showModal();
    }, pause);
  }

  #clear() {
    this.#stage?.destroy();
    this.#ending?.remove();
    this.#bar.offerResult(null);
    this.#stage = this.#ending = null;
  }

  #onGone() {
    this.#clear();
    this.#source = null;
    document.title = say("web.name");
    const home = el("a", { class: "button primary", href: "./" }, say("web.table.all_games"));
    const words = [el("h1", {}, say("web.gone.title")), el("p", {}, say("web.gone.help"))];
    fill(document.body, el("main", { class: "notice" }, words, home));
  }
}
