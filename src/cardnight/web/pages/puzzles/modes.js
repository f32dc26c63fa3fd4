/**
 * Where the next position comes from, and what a first try at it counts for.
 *
 * @typedef {object} Task
 * @property {string} id
 * @property {string} url  Under it are `checks`, `tries` and `answers`.
 * @property {import("./board.js").Scene} scene
 * @property {string} title
 * @property {string} goal
 * @property {string} praise
 * @property {(earlier: string[], isFirstTry: boolean) => object} body  What goes with a move.
 *
 * @typedef {object} Mode
 * @property {() => Promise<Task | null>} next
 * @property {() => string} status
 * @property {() => string | null} onward  The label of the way on, if there is one yet.
 * @property {(task: Task, moves: string[], solved: boolean) => Promise<void>} settle
 */

import { request } from "../../net/api.js";
import { say, signedText } from "../../ui/phrases.js";

/** @import { Summary } from "./page.js" */
/** @import { Progress } from "./progress.js" */

const NEWCOMER = 1250; // the rating of the first puzzles
const STREAK_START = 1050;
const STREAK_STEP = 35;
const NEAREST = 15;

/**
 * Near the player's rating, and of the theme and level that the address names.
 * @param {Progress} progress
 * @param {Summary[]} puzzles
 * @param {URLSearchParams} query
 * @returns {Mode}
 */
export function ratedMode(progress, puzzles, query) {
  const chosen = puzzles.filter(
    ({ theme, level }) =>
      (query.get("theme") ?? theme) === theme && (query.get("level") ?? level) === level,
  );
  const pool = chosen.length ? chosen : puzzles;
  let asked = puzzles.find(({ id }) => id === query.get("id"));
  /** @type {number | null} */
  let gain = null;
  let [level, isSettled] = ["", false];
  return {
    async next() {
      const others = pool.filter(({ id }) => id !== query.get("id") || pool.length === 1);
      const puzzle = asked ?? pick(others, progress.rating ?? NEWCOMER, progress.tried);
      const task = await taskOf(progress.game, puzzle);
      [asked, gain, level, isSettled] = [undefined, null, puzzle.level, false];
      query.set("id", puzzle.id);
      history.replaceState(null, "", `puzzles/${progress.game}?${query}`);
      return task;
    },
    status() {
      const { rating } = progress;
      const named = say(`puzzles.level.${level}`);
      if (rating === null) return named;
      if (gain === null) return say("puzzles.status.rating", { level: named, rating });
      return say("puzzles.status.gain", { rating, gain: signedText(gain) });
    },
    onward: () => say(isSettled ? "puzzles.next" : "puzzles.skip"),
    async settle({ id }, moves) {
      isSettled = true;
      const gained = await progress.count(id, moves);
      if (id === query.get("id")) gain = gained;
    },
  };
}

/**
 * Ever harder, until the first slip. A reload brings back the same puzzle.
 * @param {Progress} progress
 * @param {Summary[]} puzzles
 * @returns {Mode}
 */
export function streakMode(progress, puzzles) {
  /** @type {"playing" | "solved" | "over"} */
  let state = "playing";
  let count = 0;
  return {
    async next() {
      const { streak, current } = progress.local;
      const unused = puzzles.filter(({ id }) => !streak.includes(id));
      const rating = STREAK_START + STREAK_STEP * streak.length;
      const puzzle =
        puzzles.find(({ id }) => id === current) ??
        pick(unused.length ? unused : puzzles, rating, progress.tried);
      const task = await taskOf(progress.game, puzzle);
      [state, count] = ["playing", streak.length];
      progress.keep({ current: puzzle.id });
      return task;
    },
    status() {
      const key = state === "over" ? "streak_over" : "streak";
      return say(`puzzles.status.${key}`, { streak: count, best: progress.local.best });
    },
    onward: () =>
      state === "playing" ? null : say(`puzzles.${state === "over" ? "anew" : "next"}`),
    async settle({ id }, moves, solved) {
      const { streak, best } = progress.local;
      state = solved ? "solved" : "over";
      count = streak.length + Number(solved);
      const longer = solved ? [...streak, id] : [];
      progress.keep({ streak: longer, current: null, best: Math.max(best, count) });
      await progress.count(id, moves);
    },
  };
}

/**
 * The server keeps their order, and takes one off the list when a first try puts it right.
 * @param {Progress} progress
 * @returns {Mode}
 */
export function mistakesMode({ game, hasPlayer }) {
  let [left, isSettled] = [0, false];
  return {
    async next() {
      const { mistake } = hasPlayer ? await request(`api/players/me/mistakes/${game}`) : {};
      if (!mistake) return null;
      [left, isSettled] = [mistake.left, false];
      return {
        ...mistake,
        url: `api/players/me/mistakes/${mistake.id}`,
        title: say("puzzles.mistakes.title"),
        goal: say("puzzles.mistakes.goal"),
        praise: say("puzzles.mistakes.right"),
        body: (_, counts) => ({ counts }),
      };
    },
    status: () => say("puzzles.status.left", { left }),
    onward: () => (isSettled ? say("puzzles.next") : null),
    async settle(_task, _moves, solved) {
      isSettled = true;
      left -= Number(solved);
    },
  };
}

/**
 * One of those nearest to a rating, and a new one while there are any.
 * @param {Summary[]} puzzles
 * @param {number} rating
 * @param {Set<string>} tried
 */
function pick(puzzles, rating, tried) {
  const fresh = puzzles.filter(({ id }) => !tried.has(id));
  const distance = (/** @type {Summary} */ puzzle) => Math.abs(puzzle.rating - rating);
  const nearest = [...(fresh.length ? fresh : puzzles)]
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, NEAREST);
  return nearest[Math.floor(Math.random() * nearest.length)];
}

/**
 * @param {string} game
 * @param {Summary} puzzle
 * @returns {Promise<Task>}
 */
async function taskOf(game, { id, theme }) {
  const url = `api/puzzles/${game}/${id}`;
  const { scene } = await request(url);
  const [title, goal, praise] = ["title", "goal", "solved"].map((part) =>
    say(`puzzles.theme.${theme}.${part}`),
  );
  return { id, url, scene, title, goal, praise, body: (earlier) => ({ earlier }) };
}
