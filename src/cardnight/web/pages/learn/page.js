/**
 * A game's demo round: a coach's card over the real table, step by step, then a real game.
 *
 * @typedef {Pick<import("../../table/screen.js").Frame, "view" | "result" | "narration">} Scene
 * @typedef {{name: string, extra: boolean, players: number, scene: Scene, answer: string | null}} Step
 */

import { explain, gameNamed, loadPhrases, Refusal, request } from "../../net/api.js";
import { startAgainstBots } from "../../net/start.js";
import { loadScreen } from "../../table/screen.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { showNotice } from "../../ui/widgets.js";
import { lessonCard } from "./lesson-card.js";
import { Practice } from "./practice.js";

/**
 * @param {string} name
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showLesson(name, { games }) {
  const [lesson] = await Promise.all([
    getLesson(name),
    loadPhrases("lessons"),
    loadStylesheet("pages/learn/style.css"),
  ]);
  if (lesson instanceof Refusal)
    return showNotice(say("lessons.coach.no_lesson"), el("p", {}, lesson.message));
  const { steps } = lesson;
  const game = gameNamed(games, lesson.game);
  const module = await loadScreen(game.name);
  const title = say("lessons.coach.title", { game: say(`${game.name}.title`) });
  const area = el("div", { class: "table-area" });
  const card = lessonCard(title, steps, {
    back: () => open(at - 1),
    forward,
    show: () => practice?.pointOut()?.focus(),
  });
  /** @type {Practice | undefined} */
  let practice;
  /** The step that is open. One past the last is the invitation to play. */
  let at = 0;
  let starting = false;

  /** @param {number} index */
  function open(index) {
    at = index;
    const step = steps[at];
    practice?.close();
    card.open(at, step ? `lessons.${game.name}.${step.name}` : `lessons.${game.name}.ready`);
    if (!step) return;
    history.replaceState(null, "", `learn/${game.name}?step=${step.name}`);
    practice?.destroy();
    practice = new Practice(area, module, game, step, card);
  }

  function forward() {
    if (at === steps.length) return playForReal();
    open(steps[at].extra && !practice?.isDone ? steps.length : at + 1);
  }

  async function playForReal() {
    if (starting) return;
    starting = true;
    try {
      const wanted = { game: game.name, players: game.default_players, level: "easy" };
      location.assign(`t/${await startAgainstBots(wanted)}`);
    } catch (error) {
      card.object(explain(error));
      starting = false;
    }
  }

  // The browser's Back may bring this very page back from the game.
  addEventListener("pageshow", () => {
    starting = false;
  });
  document.title = say("web.table.title", { game: title });
  fill(document.body, el("main", { class: "lesson felt" }, card.element, area));
  const asked = new URLSearchParams(location.search).get("step");
  const found = steps.findIndex((step) => step.name === asked);
  open(Math.max(found, 0));
}

/**
 * @param {string} name
 * @returns {Promise<{game: string, steps: Step[]} | Refusal>}
 */
function getLesson(name) {
  return request(`api/lessons/${name}`).catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}
