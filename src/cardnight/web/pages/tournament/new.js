/** The form for a new tournament, under those that this browser has a part in. */

import { rulesForm } from "../../lobby/options.js";
import { gameNamed, post, request } from "../../net/api.js";
import { currentPlayer, enrol } from "../../net/player.js";
import { getTournament, keepFor, knownTournaments } from "../../net/tournaments.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el, fill } from "../../ui/dom.js";
import { choiceField, switchField, textField } from "../../ui/fields.js";
import { say } from "../../ui/phrases.js";
import { note, panel, showFrame } from "../players/frame.js";
import { stateText, titleOf } from "./parts.js";

/** @import { Catalogue } from "../../net/api.js" */

const LISTED = 4;
const FIRST_GAME = "thirteen";

/** @param {Catalogue} catalogue */
export function showNewTournament(catalogue) {
  return showFrame(say("players.tournaments"), async () => {
    const [known, seasons] = await Promise.all([recentTournaments(), ownSeasons()]);
    const about = el("p", {}, say("tournaments.form.about"));
    return [...known, panel(say("tournaments.form.title"), about, form(catalogue, seasons))];
  });
}

async function recentTournaments() {
  const codes = knownTournaments().slice(0, LISTED);
  const reports = await Promise.all(codes.map((code) => getTournament(code).catch(() => null)));
  return reports.map(
    (report) =>
      report &&
      el(
        "a",
        { class: "find-choice", href: `tournament/${report.code}` },
        el("strong", {}, titleOf(report.plan)),
        el("span", {}, stateText(report)),
      ),
  );
}

/** @returns {Promise<{name: string}[]>} */
async function ownSeasons() {
  return (await currentPlayer()) ? (await request("api/players/me/seasons")).seasons : [];
}

/**
 * @param {Catalogue} catalogue
 * @param {{name: string}[]} seasons
 */
function form({ games }, seasons) {
  const name = textField(say("tournaments.form.name"), { dir: "auto", autocomplete: "off" });
  const game = choiceField({
    label: say("tournaments.form.game"),
    choices: games.map((each) => each.name),
    chosen: FIRST_GAME,
    wordFor: (each) => say(`${each}.title`),
  });
  const rounds = numberChoice("rounds", [1, 2, 3, 4, 5, 7], 3);
  const unit = choiceField({
    label: say("tournaments.form.length"),
    choices: ["deals", "minutes"],
    chosen: "deals",
    wordFor: (each) => say(`tournaments.form.by_${each}`),
  });
  const deals = numberChoice("deals", [1, 2, 3, 4, 6, 10], 3);
  const minutes = numberChoice("minutes", [5, 10, 15, 20, 30], 15);
  const clock = numberChoice("turn_clock", [15, 30, 60, 120], 30);
  const [duplicate, pairs] = ["duplicate", "pairs"].map((each) =>
    switchField({
      label: say(`tournaments.form.${each}`),
      help: say(`tournaments.form.${each}_help`),
      chosen: false,
    }),
  );
  const season = textField(say("tournaments.form.season"), { list: "seasons", dir: "auto" });
  const offered = seasons.map((each) => el("option", { value: each.name }));
  const [presets, options] = [
    el("div", { class: "tournament-form" }),
    el("div", { class: "tournament-form" }),
  ];
  let rules = showRules();

  function showRules() {
    const made = rulesForm(gameNamed(games, game.value()));
    fill(presets, made.hasPresets && made.elements);
    fill(options, !made.hasPresets && made.elements);
    return made;
  }

  function showWhatApplies() {
    deals.element.hidden = unit.value() !== "deals";
    minutes.element.hidden = unit.value() !== "minutes";
    duplicate.element.hidden = game.value() !== "thirteen" || deals.element.hidden;
    pairs.element.hidden = game.value() !== "sequence";
    clock.element.hidden = gameNamed(games, game.value()).real_time;
  }

  async function create() {
    const chosen = Object.entries({
      game,
      rounds,
      deals,
      minutes,
      duplicate,
      pairs,
      turn_clock: clock,
    })
      .filter(([, field]) => !field.element.hidden)
      .map(([key, field]) => [key, field.value()]);
    const titles = { name: name.input.value, season: season.input.value };
    if (titles.season.trim()) await enrol();
    const plan = { ...Object.fromEntries(chosen), ...titles, rules: rules.chosen() };
    const { code, host_token: organiser } = await post("api/tournaments", plan);
    keepFor(code, { organiser });
    location.assign(new URL(`tournament/${code}`, document.baseURI));
  }

  const { refusal, attempt } = buttonRequests();
  const button = el("button", { class: "button primary" }, say("tournaments.form.create"));

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, create);
  }

  game.element.addEventListener("change", () => {
    rules = showRules();
  });
  showWhatApplies();
  const more = el(
    "details",
    { class: "tournament-fold" },
    el("summary", {}, say("tournaments.form.more")),
    el(
      "div",
      { class: "tournament-form" },
      el("div", {}, season.element, note(say("tournaments.form.season_help"))),
      el("datalist", { id: "seasons" }, offered),
      clock.element,
      options,
    ),
  );
  return el(
    "form",
    { class: "tournament-form", onsubmit, onchange: showWhatApplies },
    [name, game].map(({ element }) => element),
    presets,
    [rounds, unit, deals, minutes, duplicate, pairs].map(({ element }) => element),
    more,
    refusal,
    button,
  );
}

/**
 * @param {string} name
 * @param {number[]} choices
 * @param {number} chosen
 */
function numberChoice(name, choices, chosen) {
  return choiceField({ label: say(`tournaments.form.${name}`), choices, chosen, wordFor: String });
}
