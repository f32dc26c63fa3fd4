/**
 * A day's games, the streak, and the line to pass on.
 *
 * @typedef {object} Day
 * @property {string} day
 * @property {string} today
 * @property {number} ends_at
 * @property {number} streak
 * @property {import("./frame.js").Try[]} unfinished  Of other days.
 * @property {import("./frame.js").Link} link
 * @property {import("./game.js").DailyGame[]} games
 */

import { ask, request } from "../../net/api.js";
import { currentPlayer } from "../../net/player.js";
import { el, fill } from "../../ui/dom.js";
import { linkBox } from "../../ui/link-box.js";
import { say, signedText } from "../../ui/phrases.js";
import { savedSwitch } from "../../ui/saved-switch.js";
import { dateText, note, panel, showFrame } from "../players/frame.js";
import { namePanel } from "../players/profile.js";
import { loadDailyFrame } from "./frame.js";
import { gamePanel } from "./game.js";
import { markSign } from "./scores.js";

const DAY = 86_400_000;
const ASK_EVERY = 2000;

/** @param {string} wanted  A day, or nothing for today. */
export async function showDaily(wanted) {
  await loadDailyFrame();
  await showFrame(say("evening.fixture.daily.name"), async () => {
    const player = await currentPlayer();
    /** @type {Day} */
    const day = await request(`api/daily${wanted && `?day=${wanted}`}`);
    const games = el("div", { class: "players" });
    keepShowing(games, day);
    const hasScore = day.games.some(({ mine }) => mine?.score);
    const naming = player && hasScore && !player.banned ? nameSwitch(player) : [];
    return [heading(day), games, ...naming, otherDays(day)];
  });
}

/**
 * Draws the games again when a par that was awaited comes.
 * @param {HTMLElement} element
 * @param {Day} day
 * @param {string} [drawn]  The states of the pars as last drawn.
 */
function keepShowing(element, day, drawn) {
  const states = day.games.map((each) => each.par_state);
  if (states.join() !== drawn) {
    const panels = day.games.map((each) => gamePanel(each, day.day, day.day === day.today));
    fill(element, panels, sharing(day));
  }
  if (!states.some((state) => state === "searching" || state === "compiling")) return;
  setTimeout(async () => {
    const fresh = await request(`api/daily?day=${day.day}`).catch(() => day);
    keepShowing(element, fresh, states.join());
  }, ASK_EVERY);
}

/** @param {Day} day */
function heading({ day, today, ends_at: endsAt, streak, unfinished }) {
  const time = dateText(endsAt, { timeStyle: "short" });
  const reminders = unfinished.map(({ event, game }) => {
    const words = { game: say(`${game}.title`), day: dayText(event, "medium") };
    return el("a", { href: `daily/${event}` }, say("daily.unfinished", words));
  });
  return el(
    "div",
    { class: "daily-heading" },
    el("h2", {}, dayText(day, "full")),
    streak > 0 && el("p", { class: "daily-streak" }, say("daily.streak", { count: streak })),
    note(day === today ? say("daily.help", { time }) : say("daily.over")),
    reminders,
  );
}

/**
 * It says only how each deal went against par: no card, and not who won.
 * @param {Day} day
 */
function sharing({ day, today, games, streak, link }) {
  const parts = games.flatMap(({ game, measure, mine }) => {
    if (!mine?.against_par) return [];
    const { marks, margin } = mine.against_par;
    const total = measure === "points" ? ` ${signedText(margin ?? 0)}` : "";
    return `${say(`${game}.title`)} ${marks.map(markSign).join("")}${total}`;
  });
  if (parts.length === 0) return null;
  const line = [
    say("daily.share.line", { day }),
    ...parts,
    streak > 1 && day === today && say("daily.streak", { count: streak }),
    link.reachable && link.url,
  ];
  const title = say("daily.share.title");
  const box = linkBox(title, line.filter(Boolean).join(" · "), true);
  return panel(title, note(say("daily.share.help")), box);
}

/** @param {import("../../net/player.js").Player} player */
function nameSwitch(player) {
  const others = player.shows.filter((each) => each !== "daily");
  const chosen = others.length < player.shows.length;
  const naming = namePanel(player);
  naming.hidden = !chosen;
  const words = { label: say("daily.naming.label"), help: say("daily.naming.help"), chosen };
  const { element } = savedSwitch(words, async (isOn) => {
    await ask("PATCH", "api/players/me", { shows: isOn ? [...others, "daily"] : others });
    naming.hidden = !isOn;
  });
  return [el("section", { class: "players-panel" }, element), naming];
}

/** @param {Day} day */
function otherDays({ day, today }) {
  const before = new Date(Date.parse(day) - DAY).toISOString().slice(0, day.length);
  return el(
    "nav",
    { class: "players-row" },
    el("a", { class: "button", href: `daily/${before}` }, say("daily.day_before")),
    day !== today && el("a", { class: "button primary", href: "daily" }, say("daily.today")),
  );
}

/**
 * @param {string} day
 * @param {"medium" | "full"} dateStyle
 */
function dayText(day, dateStyle) {
  return dateText(Date.parse(day) / 1000, { dateStyle, timeZone: "UTC" });
}
