/**
 * A game's demo round: a coach's card over the real table, step by step, then a real game.
 *
 * @typedef {{view: any, result: import("../../table/screen.js").Result | null}} Scene
 * @typedef {{name: string, extra: boolean, players: number, scene: Scene, answer: string | null}} Step
 */

import { explain, loadPhrases, Refusal, startAgainstBots } from "../../net/api.js";
import { loadScreen } from "../../table/screen.js";
import { el, fill } from "../../ui/dom.js";
import { say, word } from "../../ui/phrases.js";
import { coachCard } from "./lesson-card.js";
import { Practice } from "./practice.js";

/**
 * @param {string} name
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showLesson(name, { games }) {
  const [lesson] = await Promise.all([getLesson(name), loadPhrases("lessons"), loadStyles()]);
  if (lesson instanceof Refusal) return showRefusal(lesson);
  const { steps } = lesson;
  const [game] = games.filter((each) => each.name === lesson.game);
  const module = await loadScreen(game.name);
  const title = say("lessons.coach.title", { game: say(`${game.name}.title`) });
  const area = el("div", { class: "table-area" });
  const card = coachCard(title, steps, {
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
      const wish = { game: game.name, players: game.default_players, level: "easy" };
      location.assign(`t/${await startAgainstBots(wish)}`);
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
async function getLesson(name) {
  const response = await fetch(`api/lessons/${name}`);
  const answer = await response.json();
  return response.ok ? answer : new Refusal(word(answer.phrase));
}

/** @param {Refusal} refusal */
function showRefusal({ message }) {
  const home = el("a", { class: "button primary", href: "./" }, say("web.table.all_games"));
  const heading = el("h1", {}, say("lessons.coach.no_lesson"));
  fill(document.body, el("main", { class: "notice" }, heading, el("p", {}, message), home));
}

function loadStyles() {
  return new Promise((onload, onerror) => {
    const href = `${new URL("style.css", import.meta.url)}`;
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
