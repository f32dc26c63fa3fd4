/** Steps through a replay on its game's own screen, with every hand face up. */

import { ledger } from "../../table/ending/ledger.js";
import { loadScreen } from "../../table/screen.js";
import { avatar } from "../../table/seat-badge.js";
import { Stage } from "../../table/stage.js";
import { el, fill, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { controls } from "./controls.js";
import { moveList } from "./move-list.js";
import { Playback } from "./playback.js";
import { frameOf, realTimes, sourceOf } from "./replay.js";
import { clockText, outcomeOf, racesByStep } from "./words.js";

/**
 * @typedef {object} Options
 * @property {import("../../table/screen.js").GameInfo} game  The replay's, from the catalogue.
 * @property {HTMLElement} parent  The viewer takes the place of whatever it holds.
 * @property {HTMLElement} [bar]  Stands over the table.
 * @property {HTMLElement} [panel]  Stands over the move list.
 * @property {(step: number) => void} [onStep]  After each step is drawn, the opening included.
 * @property {(step: number) => string | Node | null} [commentary]
 *   For the line under the table, after any race or result. It gets room for three lines.
 * @property {Map<number, string>} [notes]  By step: marked on the slider and in the list.
 * @property {number} [pace]  Milliseconds a move, in place of the record's own times.
 *
 * @typedef {Awaited<ReturnType<typeof viewer>>} Viewer
 */

const TURN_PACE = 1400;
const REAL_TIME_PACE = 600;

/**
 * Step 0 is the opening, and step N the table after N moves.
 * @param {import("./replay.js").Replay} replay
 * @param {Options} options
 */
export async function viewer(replay, options) {
  const { game, parent, bar, panel, onStep, commentary } = options;
  const [module] = await Promise.all([
    loadScreen(game.name),
    loadStylesheet("pages/replay/style.css"),
  ]);
  const closing = new AbortController();
  const source = sourceOf(replay, game);
  const area = el("div", { class: "replay-area" });
  const last = replay.steps.length - 1;
  let stage = new Stage(area, module, source);
  let step = 0;

  const texts = replay.steps.map(
    ({ narration, move }) => stage.describe(narration.news) || (move ?? say("replay.opening")),
  );
  const outcome = outcomeOf(replay, stage.table);
  const races = racesByStep(replay, stage.table);
  const notes = new Map([...races, ...(options.notes ?? [])]);
  const times = options.pace ? null : realTimes(replay, game);
  const pace = options.pace ?? (game.real_time ? REAL_TIME_PACE : TURN_PACE);
  const playback = new Playback(times ?? texts.map((_, each) => each * pace), draw);

  const toggle = () => (playback.playing ? pause() : play());
  const deck = { last, step: () => step, goTo, toggle, setRate };
  const buttons = controls(deck, [...notes.keys()], closing.signal);
  const list = moveList(texts, notes, goTo);
  const line = el("p", { class: "replay-line", "aria-live": "polite" });
  const result = resultCard(outcome, stage.table);
  const element = el(
    "div",
    { class: "replay", "data-commentary": Boolean(commentary) },
    el("main", { class: "replay-table felt" }, bar, area, line, buttons.element),
    el("aside", { class: "replay-side" }, panel, list.element, result),
  );

  /** @param {number} next */
  function draw(next) {
    const follows = next === step + 1;
    // A screen keeps traces of what has happened, which only a new one is sure to be without.
    if (!follows) {
      stage.destroy();
      stage = new Stage(area, module, source);
    }
    step = next;
    set(stage.root, { "data-open": true });
    stage.show(frameOf(replay, step, follows));
    const headline = step === last && el("strong", {}, outcome.headline);
    const race = races.has(step) && el("span", {}, races.get(step));
    fill(line, headline, race, commentary?.(step));
    result.hidden = step < last || !replay.result;
    list.show(step);
    showControls();
    onStep?.(step);
  }

  function showControls() {
    const clock = times && clockText(times[step]);
    buttons.show({ step, playing: playback.playing, text: texts[step], clock });
  }

  /** @param {number} wanted  Pauses there, or at the nearest step that there is. */
  function goTo(wanted) {
    pause();
    const next = Math.max(0, Math.min(last, wanted));
    if (next !== step) draw(next);
  }

  function play() {
    if (step === last) draw(0);
    playback.play(step);
    showControls();
  }

  function pause() {
    playback.pause();
    showControls();
  }

  /** @param {number} rate */
  function setRate(rate) {
    playback.rate = rate;
    if (playback.playing) playback.play(step);
  }

  function destroy() {
    playback.pause();
    closing.abort();
    stage.destroy();
    element.remove();
  }

  fill(parent, element);
  draw(0);
  return { element, last, step: deck.step, goTo, play, pause, destroy };
}

/**
 * @param {import("./words.js").Outcome} outcome
 * @param {import("../../table/screen.js").Table} table
 */
function resultCard(outcome, table) {
  const rows = outcome.standings.map(({ seat, place, notes, team }) =>
    el(
      "li",
      {},
      avatar(table, seat, team && `var(--${team})`),
      el("bdi", {}, table.nameOf(seat)),
      el("span", {}, (place ? [place, ...notes] : notes).map(table.word).join(" · ")),
    ),
  );
  return el(
    "section",
    { class: "replay-result", tabindex: 0, "aria-label": say("web.ending.result") },
    el("h2", {}, outcome.headline),
    el("p", {}, outcome.reason),
    el("ol", {}, rows),
    ledger(table, outcome.ledger),
  );
}
