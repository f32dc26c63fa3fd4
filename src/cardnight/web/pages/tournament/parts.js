/** What the pages of tournaments share. */

import { presetNames, presetWords } from "../../lobby/presets.js";
import { gameNamed, loadPhrases } from "../../net/api.js";
import { el, fill } from "../../ui/dom.js";
import { numberText, say, withMinusSign } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { loadFrame } from "../players/frame.js";

/**
 * @import { Plan, Report } from "../../net/tournaments.js"
 * @import { Child } from "../../ui/dom.js"
 */

export function loadTournamentPage() {
  const styles = loadStylesheet("pages/tournament/style.css");
  return Promise.all([loadFrame(), loadPhrases("tournaments"), styles]);
}

/**
 * A piece of the page that is drawn again only when what it shows has changed, so that a report
 * takes away nobody's focus or typing.
 * @param {(report: Report) => unknown} shows
 * @param {(report: Report) => Child | Child[]} draw
 */
export function part(shows, draw) {
  const element = el("div", { class: "tournament-part" });
  /** @type {string | undefined} */
  let shown;
  return {
    element,
    /** @param {Report} report */
    update(report) {
      const next = JSON.stringify(shows(report));
      if (next !== shown) fill(element, draw(report));
      shown = next;
    },
  };
}

/** @param {{name: string | null, game: string}} plan */
export function titleOf({ name, game }) {
  return name ?? say("tournaments.untitled", { game: say(`${game}.title`) });
}

/**
 * @param {Plan} plan
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export function planText(plan, { games }) {
  const game = gameNamed(games, plan.game);
  const defaults = Object.fromEntries(game.options.map((each) => [each.name, each.default]));
  const pieces = [
    say(`${plan.game}.title`),
    presetNames(game).length > 0 && presetWords(game, { ...defaults, ...plan.rules }, "label"),
    say("tournaments.plan.rounds", { count: plan.rounds }),
    plan.deals && say("tournaments.plan.deals", { count: plan.deals }),
    plan.minutes && say("tournaments.plan.minutes", { minutes: plan.minutes }),
    plan.duplicate && say("tournaments.form.duplicate"),
    plan.pairs && say("tournaments.form.pairs"),
  ];
  return pieces.filter(Boolean).join(" · ");
}

/** @param {Report} report */
export function stateText({ round, playing, paused, finished, plan: { rounds } }) {
  const between = round ? "between" : "gathering";
  const state = (finished && "finished") || (paused && "paused") || (playing && "playing");
  return say(`tournaments.state.${state || between}`, { round, rounds });
}

/** @param {number} points */
export function pointsText(points) {
  return withMinusSign(numberText(points));
}
