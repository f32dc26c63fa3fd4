/** One puzzle after another: each try is judged, and its replies or its refutation played out. */

import { explain, post } from "../../net/api.js";
import { el, fill } from "../../ui/dom.js";
import { say, word } from "../../ui/phrases.js";
import { Board } from "./board.js";
import { puzzleCard } from "./card.js";

/**
 * @import { Answer, GameInfo, ScreenModule } from "../../table/screen.js"
 * @import { Mode, Task } from "./modes.js"
 * @typedef {import("../learn/practice.js").Verdict & {solved: boolean}} Verdict
 *
 * @typedef {object} Attempt
 * @property {Task} task
 * @property {string[]} earlier  The right moves so far.
 * @property {import("./board.js").Scene} scene  That they lead to.
 * @property {boolean} isFirstTry  No move has been wrong, and no answer shown.
 */

const IGNORED = { ok: false, code: null, text: "" };

/**
 * @param {GameInfo} game
 * @param {ScreenModule} module
 * @param {Mode} mode
 */
export async function showSolving(game, module, mode) {
  const title = say("puzzles.title_of", { game: say(`${game.name}.title`) });
  const area = el("div", { class: "table-area" });
  const card = puzzleCard(title, {
    retry: () => busy || layOut(),
    answer: () => exclusively(showAnswer),
    onward: () => exclusively(openNext),
  });
  /** @type {Attempt} */
  let attempt;
  /** @type {Board} */
  let board;
  let busy = false;
  /** Whether the board shows the attempt's own position, and waits for a move. */
  let isAsking = false;

  /**
   * One request at a time, so that a second press does nothing.
   * @param {() => Promise<unknown>} work
   */
  async function exclusively(work) {
    if (busy) return;
    busy = true;
    await work().catch((error) => card.showTrouble(explain(error)));
    busy = false;
  }

  async function openNext() {
    const task = await mode.next();
    if (!task) return showNoneLeft();
    attempt = { task, earlier: [], scene: task.scene, isFirstTry: true };
    if (!area.isConnected)
      fill(document.body, el("main", { class: "lesson puzzle felt" }, card.element, area));
    layOut();
  }

  function layOut() {
    board?.destroy();
    board = new Board(area, { game, module, play, check }, attempt.scene, ({ clue }) =>
      card.showClue(clue ? word(clue) : ""),
    );
    isAsking = true;
    card.tell("asking", attempt.task.goal);
    card.showMode(mode);
    card.open(attempt.task.title);
  }

  async function showAnswer() {
    const { move } = await post(`${attempt.task.url}/answers`, { earlier: attempt.earlier });
    settle(false);
    if (!isAsking) layOut();
    card.tell("asking", say("puzzles.shown", { move: module.pointAt(move, area).text }));
    board.pointOut(move)?.focus();
  }

  /** @param {boolean} solved */
  function settle(solved) {
    if (!attempt.isFirstTry) return;
    attempt.isFirstTry = false;
    mode.settle(attempt.task, [...attempt.earlier], solved).then(() => card.showMode(mode));
    card.showMode(mode);
  }

  /**
   * @param {"checks" | "tries"} way
   * @param {string} move
   * @returns {Promise<Verdict | Answer>}
   */
  function judge(way, move) {
    const { task, earlier, isFirstTry } = attempt;
    return post(`${task.url}/${way}`, { move, ...task.body(earlier, isFirstTry) }).then(
      (verdict) =>
        verdict.outcome === "illegal"
          ? { ok: false, code: verdict.code, text: word(verdict.why) }
          : verdict,
      (error) => ({ ok: false, code: null, text: explain(error) }),
    );
  }

  /** @param {string} move */
  async function check(move) {
    const verdict = await judge("checks", move);
    if ("ok" in verdict) return verdict;
    return { ok: true, code: null, text: verdict.name ? word(verdict.name) : "" };
  }

  /** @param {string} move */
  async function play(move) {
    if (busy || !isAsking) return IGNORED;
    busy = true;
    const verdict = await judge("tries", move);
    busy = false;
    if ("ok" in verdict) return verdict;
    isAsking = false;
    if (verdict.outcome === "right") goOn(move, verdict);
    else refute(verdict);
    return verdict.scenes.length ? { ok: true, code: null, text: "" } : IGNORED;
  }

  /**
   * @param {string} move
   * @param {Verdict} verdict
   */
  async function goOn(move, { scenes, solved, why }) {
    attempt.earlier.push(move);
    attempt.scene = scenes[scenes.length - 1];
    if (solved) {
      const again = attempt.isFirstTry ? "" : say("puzzles.not_first_try");
      settle(true);
      board.rest("");
      card.tell("done", [attempt.task.praise, why ? word(why) : "", again].join(" ").trim());
    } else card.tell("asking", say("puzzles.go_on"));
    if (await board.playOut(scenes)) isAsking = !solved;
  }

  /** @param {Verdict} verdict */
  function refute({ scenes, why }) {
    settle(false);
    board.rest(scenes.length ? say("puzzles.refutation") : "");
    card.tell("wrong", why ? word(why) : "");
    board.playOut(scenes);
  }

  function showNoneLeft() {
    board?.destroy();
    const heading = el("h1", {}, say("puzzles.mistakes.none"));
    const about = el("p", {}, say("puzzles.mistakes.about"));
    const back = el("a", { class: "button primary", href: "puzzles" }, say("puzzles.all"));
    fill(document.body, el("main", { class: "notice" }, heading, about, back));
  }

  document.title = say("web.table.title", { game: title });
  await openNext();
}
