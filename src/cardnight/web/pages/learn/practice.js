/**
 * One step, played on the game's own screen. The server judges each try.
 *
 * @typedef {import("../../ui/phrases.js").Phrase} Phrase
 * @typedef {import("../../table/screen.js").Answer} Answer
 * @typedef {import("./page.js").Scene} Scene
 *
 * @typedef {object} Verdict
 * @property {"right" | "wrong" | "illegal" | "legal"} outcome
 * @property {Phrase | null} why
 * @property {string | null} code
 * @property {Phrase | null} name
 * @property {Scene[]} scenes
 * @property {string | null} answer  To what is asked next; null when the step is done.
 */

import { explain, post } from "../../net/api.js";
import { Stage } from "../../table/stage.js";
import { say, word } from "../../ui/phrases.js";
import { infoOf, markButtons, putCardsBack } from "./staging.js";

const REPLY_TAKES = 800;
const MISSES_BEFORE_HINT = 2;
const IGNORED = { ok: false, code: null, text: "" };

export class Practice {
  #stage;
  #controls;
  #prompt;
  #card;
  #url;
  #answer;
  /** @type {string[]} The right moves so far. */
  #earlier = [];
  /** @type {Promise<unknown>} Tries are judged in turn, and after the replies to the last. */
  #queue = Promise.resolve();
  #seq = 0;
  #misses = 0;
  #justObjected = false;
  #closed = false;

  /**
   * @param {HTMLElement} area
   * @param {import("../../table/screen.js").ScreenModule} module
   * @param {import("../../table/screen.js").GameInfo} game
   * @param {import("./page.js").Step} step
   * @param {import("./lesson-card.js").Card} card
   */
  constructor(area, module, game, step, card) {
    this.#card = card;
    this.#controls = module.lessonControls;
    this.#url = `api/lessons/${game.name}/${step.name}`;
    this.#answer = step.answer;
    this.#stage = new Stage(area, module, {
      game,
      info: infoOf(game.name, step.name, step.players, step.scene),
      play: (move) => this.#play(move),
      check: (move) => this.#check(move),
    });
    this.#prompt = this.#stage.table.prompt;
    // The coach says what the screen would refuse, since the card has room and keeps it in sight.
    this.#stage.table.refuse = (text) => this.#object(text);
    this.#controls.onRefusedPress?.(this.#stage.root, (text) => {
      this.#object(text);
      putCardsBack(this.#stage.root, this.#controls);
    });
    this.#show(step.scene);
    if (this.isDone) this.#rest();
    else card.ask(1);
  }

  get isDone() {
    return this.#answer === null;
  }

  /** Returns the first thing to press. */
  pointOut() {
    if (this.isDone) return;
    this.#card.hint(this.#earlier.length + 1);
    return this.#highlight(this.#answer);
  }

  /** Leaves the table as it is, and the card to others. */
  close() {
    this.#closed = true;
    this.#stage.root.inert = true;
    this.#highlight(null);
    this.#prompt("");
  }

  destroy() {
    this.#stage.destroy();
  }

  /** @param {string | null} move */
  #highlight(move) {
    return markButtons(this.#stage.root, this.#controls, move);
  }

  /**
   * @param {string} move
   * @returns {Promise<Verdict>}
   */
  #judge(move) {
    return post(this.#url, { move, earlier: this.#earlier });
  }

  /**
   * A wrong move checks as well as a right one: it is legal, and the learner may try it.
   * @param {string} move
   * @returns {Promise<Answer>}
   */
  async #check(move) {
    try {
      const { outcome, code, why, name } = await this.#judge(move);
      const said = outcome === "illegal" ? why : name;
      return { ok: outcome !== "illegal", code, text: said ? word(said) : "" };
    } catch (error) {
      return { ok: false, code: null, text: explain(error) };
    }
  }

  /** @param {string} move */
  #play(move) {
    const answered = this.#queue.then(() => this.#try(move));
    this.#queue = answered.then(({ replies }) => replies && this.#reply(replies));
    return answered;
  }

  /**
   * @param {string} move
   * @returns {Promise<Answer & {replies?: Scene[]}>}
   */
  async #try(move) {
    if (this.isDone) return IGNORED;
    const verdict = await this.#judge(move).catch(explain);
    if (this.#closed) return IGNORED;
    if (typeof verdict === "string") return this.#turnDown(verdict);
    if (verdict.outcome === "wrong") putCardsBack(this.#stage.root, this.#controls);
    if (verdict.why) return this.#turnDown(word(verdict.why));

    const [scene, ...replies] = verdict.scenes;
    this.#earlier.push(move);
    this.#answer = verdict.answer;
    this.#misses = 0;
    this.#highlight(null);
    this.#show(scene);
    if (this.isDone) {
      this.#rest();
      this.#card.praise();
    } else this.#card.ask(this.#earlier.length + 1);
    return { ok: true, code: null, text: "", replies };
  }

  /** @param {Scene[]} scenes */
  async #reply(scenes) {
    for (const scene of scenes) {
      await new Promise((resolve) => setTimeout(resolve, REPLY_TAKES));
      if (this.#closed) return;
      this.#show(scene);
    }
  }

  /** @param {Scene} scene */
  #show(scene) {
    const seq = this.#seq++;
    this.#stage.show({ ...scene, seq, deal: 1, startsAt: 0, fresh: seq > 0 });
  }

  /** The game would go on, but the step does not, so the table must not ask for a move. */
  #rest() {
    this.#prompt(say("lessons.coach.go_on"));
    this.#stage.table.prompt = () => {};
  }

  /** @param {string} text */
  #turnDown(text) {
    this.#object(text);
    return { ok: false, code: null, text };
  }

  /**
   * A screen may repeat a refusal in its own words. That is not a second miss.
   * @param {string} why
   */
  #object(why) {
    if (this.#justObjected || this.#closed || this.isDone) return;
    this.#justObjected = true;
    setTimeout(() => {
      this.#justObjected = false;
    });
    this.#card.object(why);
    if (++this.#misses >= MISSES_BEFORE_HINT) this.pointOut();
  }
}
