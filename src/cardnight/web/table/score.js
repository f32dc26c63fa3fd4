/** The running score, and how the match stands. */

import { el, fill } from "../ui/dom.js";
import { listOf, say } from "../ui/phrases.js";
import { asPlayed, nameOf } from "./names.js";
import { avatar } from "./seat-badge.js";

/** @import { TableInfo } from "./screen.js" */

/** @param {{info: TableInfo}} session */
export function scorePanel(session) {
  const element = el("div");
  function update() {
    const { info } = session;
    const rows = [...info.seats.keys()]
      .filter((seat) => info.seats[seat])
      .sort((one, other) => scoreOf(info, other) - scoreOf(info, one))
      .map((seat) => {
        const name = el("bdi", { class: "roll-who" }, nameOf(info, seat));
        return el("li", {}, avatar(session, seat), name, total(info, seat));
      });
    fill(element, matchLine(info), el("ol", { class: "roll" }, rows));
  }
  return { element, update };
}

/**
 * The match's winners, or else its target, if it has one.
 * @param {TableInfo} info
 */
export function matchLine(info) {
  const { champions, house } = info;
  if (champions.length === 0) {
    const { target } = house;
    return target !== null && el("p", { class: "match" }, say("evening.score.target", { target }));
  }
  const played = asPlayed(info);
  const names = listOf(champions.map((seat) => nameOf(played, seat)));
  const key = champions.some((seat) => seat === played.seat) ? "you_champion" : "champions";
  const text = say(`evening.score.${key}`, { names, count: champions.length });
  return el("p", { class: "match", "data-won": true }, text);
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
  return String(scoreOf(info, seat)).replace("-", "−");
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
