/** The game at a table: its screen for each deal, and in the end the result. */

import { say } from "../ui/phrases.js";
import { holdBack } from "../ui/press-guard.js";
import { gameOf } from "./commands.js";
import { endScreen } from "./ending/ending.js";
import { asPlayed, nameOf } from "./names.js";
import { loadScreen } from "./screen.js";
import { Stage } from "./stage.js";

/** @import { Figure, Frame, ScreenModule, TableInfo } from "./screen.js" */

const LAST_MOVE_STAYS = 900;

export class Play {
  /** @type {Frame | null} The one showing. */
  frame = null;
  /** @type {Stage | null} */
  stage = null;
  #area;
  #session;
  #connection;
  #offerResult;
  #adapt;
  /** @type {Map<string, ScreenModule>} */
  #modules = new Map();
  /** @type {Frame[]} Those that came before the screen had loaded. */
  #waiting = [];
  /** @type {ReturnType<typeof endScreen> | null} */
  #ending = null;

  /**
   * @param {HTMLElement} area
   * @param {import("./session.js").Session} session
   * @param {import("./session.js").Link} connection
   * @param {(open: (() => void) | null) => void} offerResult
   * @param {(module: ScreenModule) => ScreenModule} [adapt]
   */
  constructor(area, session, connection, offerResult, adapt = (module) => module) {
    this.#adapt = adapt;
    this.#area = area;
    this.#session = session;
    this.#connection = connection;
    this.#offerResult = offerResult;
  }

  /** Takes in a change to the table. Rejects if the game's screen cannot be fetched. */
  async update() {
    this.stage?.showSeats();
    this.#ending?.update();
    const { game } = this.#session.info;
    if (this.#modules.has(game)) return;
    this.#modules.set(game, this.#adapt(await loadScreen(game)));
    for (const frame of this.#waiting.splice(0)) this.show(frame);
  }

  /** @param {Frame} frame */
  show(frame) {
    const module = this.#modules.get(this.#session.info.game);
    if (!module) return void this.#waiting.push(frame);
    // A screen keeps traces of what has happened, which only a new one is sure to be without.
    const wentBack = frame.tookBack && frame.seq !== this.frame?.seq;
    if (!this.stage || frame.deal !== this.frame?.deal || wentBack) {
      this.clear();
      this.stage = new Stage(this.#area, module, this.#source());
    }
    this.frame = frame;
    const drawn = this.stage.show(frame);
    const { outcome } = frame.narration;
    if (!frame.result || !outcome || this.#ending) return;
    const { table } = this.stage;
    const figures = [...(module.figuresOf?.(frame, table) ?? []), ...hintFigures(table.info)];
    const ended = { table, result: frame.result, outcome, figures };
    this.#ending = endScreen(ended, this.#session, frame);
    this.#reveal(this.#ending.element, drawn, frame.fresh);
  }

  /** What happened at the opening of this deal, and then at each move. */
  async history() {
    const history = await this.#connection.history();
    return history?.news.map((news) => this.stage?.describe(news) ?? "") ?? [];
  }

  clear() {
    this.stage?.destroy();
    this.#ending?.element.remove();
    this.#offerResult(null);
    this.stage = this.frame = this.#ending = null;
    this.#waiting = [];
  }

  /** @returns {import("./stage.js").Source} */
  #source() {
    const session = this.#session;
    return {
      game: gameOf(session),
      get info() {
        return asPlayed(session.info);
      },
      play: (move) => this.#connection.play(move),
      check: (move) => this.#connection.check(move),
    };
  }

  /**
   * @param {HTMLDialogElement} ending
   * @param {Promise<unknown>} drawn
   * @param {boolean} fresh
   */
  async #reveal(ending, drawn, fresh) {
    await drawn;
    const pause = fresh ? LAST_MOVE_STAYS : 0;
    setTimeout(() => {
      if (this.#ending?.element !== ending) return;
      document.body.append(ending);
      this.#offerResult(() => ending.showModal());
      holdBack(ending);
      ending.showModal();
    }, pause);
  }
}

/**
 * @param {TableInfo} info
 * @returns {Figure[]}
 */
function hintFigures(info) {
  return info.seats.flatMap((sitter, seat) => {
    if (!sitter?.hints) return [];
    return { label: say("hints.count", { name: nameOf(info, seat) }), value: String(sitter.hints) };
  });
}
