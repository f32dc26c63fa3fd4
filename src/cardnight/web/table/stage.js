/** Runs a game's screen: mounts it for each deal, shows it frames, and narrates their events. */

import { el, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { nameOf } from "./names.js";
import { worded } from "./narration.js";
import { redrawBadges } from "./seat-badge.js";
import { statusLine } from "./status-line.js";

/**
 * @typedef {import("./screen.js").Table} Table
 * @typedef {import("./narration.js").Sentence} Sentence
 * @typedef {Pick<Table, "game" | "info" | "play" | "check">} Source  Where the game is played.
 */

const REMARK_STAYS = 2000;

export class Stage {
  root;
  /** @type {Table} */
  table;
  #status = statusLine();
  #screen;
  #module;
  #narrated = -1;
  #remark = { text: "", until: 0 };

  /**
   * Sets up one deal, in place of whatever `parent` holds.
   * @param {HTMLElement} parent
   * @param {import("./screen.js").ScreenModule} module
   * @param {Source} source
   */
  constructor(parent, module, source) {
    const status = this.#status;
    this.table = {
      game: source.game,
      get info() {
        return source.info;
      },
      nameOf: (seat) => nameOf(source.info, seat),
      word: (sentence) => worded(source.info, sentence),
      sayOf: (seat, key) => worded(source.info, { key, about: [seat] }),
      play(move) {
        status.dismissRefusal();
        return source.play(move);
      },
      check: (move) => source.check(move),
      statusLine: status.element,
      prompt: status.prompt,
      refuse: status.refuse,
      announce: status.announce,
    };
    this.root = el("div", { class: `screen ${source.game.name}` });
    parent.replaceChildren(this.root);
    this.#module = module;
    this.#screen = module.mount(this.root, this.table);
  }

  /**
   * Resolves when the screen has finished showing the frame.
   * @param {import("./screen.js").Frame} frame
   */
  show(frame) {
    if (frame.seq !== this.#narrated) {
      if (frame.tookBack) this.#status.announce(say("hints.took_back"));
      else this.#narrate(frame.narration.news);
    }
    this.#narrated = frame.seq;
    const shown = this.#screen.show(frame);
    set(this.root, { "data-seq": frame.seq, "data-over": frame.result !== null });
    return Promise.resolve(shown);
  }

  /** Shows who is at the table now, with no new frame. */
  showSeats() {
    redrawBadges(this.table);
  }

  /** @param {import("./screen.js").Connections | null} connections */
  showConnections(connections) {
    if (connections === (this.table.connections ?? null)) return;
    this.table.connections = connections;
    this.showSeats();
  }

  /**
   * News from outside the game. A move that follows at once does not wipe it out.
   * @param {string} text
   */
  remark(text) {
    this.#remark = { text, until: performance.now() + REMARK_STAYS };
    this.#status.announce(text);
  }

  /** @param {Sentence[]} news */
  describe(news) {
    return news.map(this.table.word).join(" ");
  }

  /** @param {string} move */
  pointAt(move) {
    return this.#module.pointAt(move, this.root);
  }

  /** @param {unknown} view */
  tally(view) {
    return this.#module.tallyOf?.(view);
  }

  dismissRefusal() {
    this.#status.dismissRefusal();
  }

  destroy() {
    this.#screen.destroy();
    this.root.remove();
  }

  /** @param {Sentence[]} sentences */
  #narrate(sentences) {
    const news = this.describe(sentences);
    if (!news) return;
    const { text, until } = this.#remark;
    this.#status.announce(performance.now() < until ? `${text} ${news}` : news);
    this.#remark.until = 0;
  }
}
