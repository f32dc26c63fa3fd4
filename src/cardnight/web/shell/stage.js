/** Runs a game's screen: mounts it for each deal, shows it frames, and narrates their events. */

import { el, set } from "./dom.js";
import { nameOf } from "./names.js";
import { say } from "./phrases.js";
import { statusLine } from "./status.js";

/**
 * @typedef {import("./screen.js").Table} Table
 * @typedef {Pick<Table, "game" | "info" | "play" | "check">} Source  Where the game is played.
 */

export class Stage {
  root;
  /** @type {Table} */
  table;
  #status = statusLine();
  #screen;
  #module;
  #narrated = -1;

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
      sayOf(seat, key, details) {
        const form = seat === source.info.seat ? "you" : "they";
        return say(`${key}.${form}`, { name: nameOf(source.info, seat), ...details });
      },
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
    if (frame.seq !== this.#narrated) this.#narrate(frame.view.events);
    this.#narrated = frame.seq;
    const shown = this.#screen.show(frame);
    set(this.root, { "data-seq": frame.seq, "data-over": frame.result !== null });
    return Promise.resolve(shown);
  }

  destroy() {
    this.#screen.destroy();
    this.root.remove();
  }

  /** @param {unknown[]} events */
  #narrate(events) {
    const news = events.map((event) => this.#module.describe(event, this.table)).filter(Boolean);
    if (news.length > 0) this.#status.announce(news.join(" "));
  }
}
