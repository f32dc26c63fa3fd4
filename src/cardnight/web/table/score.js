/** The running score, and how the match stands. */

import { el, fill } from "../ui/dom.js";
import { listOf, say, withMinusSign } from "../ui/phrases.js";
import { asPlayed, nameOf } from "./names.js";
import { scoreSheet } from "./score-sheet.js";
import { avatar } from "./seat-badge.js";

/** @import { TableInfo } from "./screen.js" */

/** @param {{info: TableInfo}} session */
export function scorePanel(session) {
  const element = el("div");
  /** @type {TableInfo | undefined} */
  let shown;
  function update() {
    const { info } = session;
    if (info === shown) return;
    shown = info;
    const rows = [...info.seats.keys()]
      .filter((seat) => info.seats[seat])
      .sort((one, other) => scoreOf(info, other) - scoreOf(info, one))
      .map((seat) => {
        const name = el("bdi", { class: "roll-who" }, nameOf(info, seat));
        return el("li", {}, avatar(session, seat), name, total(info, seat));
      });
    fill(element, matchLine(info), el("ol", { class: "roll" }, rows), scoreSheet(info));
  }
  return { element, update };
}

/**
 * The match's winners, or else where it ends, if it has an end.
 * @param {TableInfo} info
 */
export function matchLine(info) {
  const { champions } = info;
  if (champions.length === 0) return hasEnd(info) && el("p", { class: "match" }, endsOf(info));
  const played = asPlayed(info);
  const names = listOf(champions.map((seat) => nameOf(played, seat)));
  const key = champions.some((seat) => seat === played.seat) ? "you_champion" : "champions";
  const text = say(`evening.score.${key}`, { names, count: champions.length });
  return el("p", { class: "match", "data-won": true }, text);
}

/** @param {Pick<TableInfo, "house">} info */
export function hasEnd({ house }) {
  return Boolean(house.target || house.deals || house.minutes);
}

/** @param {TableInfo} info */
function endsOf({ house: { target, deals, minutes }, match: { played, ends_at: endsAt } }) {
  const time = new Date((endsAt ?? 0) * 1000);
  const isLast = (deals && played + 1 >= deals) || (endsAt && time.getTime() <= Date.now());
  if (isLast) return say("evening.score.last_deal");
  const clock = time.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  const sentences = [
    target && say("evening.score.target", { target }),
    deals && say("evening.score.deals", { played, deals }),
    minutes && say(`evening.score.${endsAt ? "until" : "minutes"}`, { minutes, time: clock }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {TableInfo} info
 * @param {number} seat
 */
export function total(info, seat) {
  const score = scoreText(info, seat);
  const label = say("evening.score.total", { score });
  return el("span", { class: "total", role: "img", "aria-label": label }, score);
}

/**
 * @param {TableInfo} info
 * @param {number} seat
 */
export function scoreText(info, seat) {
  return withMinusSign(scoreOf(info, seat));
}

/** @param {TableInfo} info */
export function hasScores({ scores = [] }) {
  return scores.some(Boolean);
}

/**
 * @param {TableInfo} info
 * @param {number} seat
 */
function scoreOf(info, seat) {
  return info.scores?.[seat] ?? 0;
}
