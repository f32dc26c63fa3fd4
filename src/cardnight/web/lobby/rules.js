/** The rules in force, in plain words. A host can open the form that changes them. */

import { gameOf, liveChanges } from "../table/commands.js";
import { el, fill, set } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { rulesForm } from "./options.js";
import { presetNames, presetOf, presetWords, usualRules } from "./presets.js";
import { reactionText } from "./reaction-slider.js";
import { tableSettingsForm } from "./table-settings.js";

/** @typedef {import("../table/session.js").Session} Session */

/** @param {Session} session */
export function rules(session) {
  const [chief, singles] = [el("ul"), el("ul")];
  const fold = el(
    "details",
    { class: "single-options" },
    el("summary", {}, say("lobby.preset.options")),
    singles,
  );
  const words = el("div", { class: "rules-in-force" }, chief, fold);
  const forms = [gameForm(session), tableSettingsForm(session)];
  const form = el(
    "div",
    { class: "live-fields" },
    forms.map(({ element }) => element),
  );
  const change = el("button", { class: "button", type: "button" });
  let open = false;
  change.addEventListener("click", () => {
    open = !open;
    update();
  });

  function update() {
    open &&= session.info.hosting;
    const [game, { rules }] = [gameOf(session), session.info];
    const named = presetOf(game, rules);
    const preset =
      presetNames(game).length > 0 &&
      rule(presetWords(game, rules, "label"), "", presetWords(game, rules, "help"));
    const options = optionsInForce(session);
    const tagline = el("li", {}, say(`${game.name}.tagline`));
    fill(chief, tagline, preset, !named && options, settingsInForce(session));
    fill(singles, named && options);
    fold.hidden = !named;
    words.hidden = open;
    form.hidden = !open;
    set(change, { hidden: !session.info.hosting, "aria-expanded": open });
    change.textContent = say(open ? "lobby.rules.done" : "lobby.rules.change");
    for (const each of forms) each.update();
  }

  return { element: el("div", {}, words, form), change, update };
}

/** @param {Session} session */
function optionsInForce(session) {
  const { rules } = session.info;
  const game = gameOf(session);
  return game.options.map(({ name, bounds }) => {
    const [key, value] = [`${game.name}.option.${name}`, rules[name]];
    const plain = value === null ? "web.options.usual" : `lobby.rules.${value ? "on" : "off"}`;
    const isChoice = value !== null && typeof value !== "boolean";
    const isOff = value === false || value === "off";
    return rule(
      say(`${key}.label`),
      bounds ? String(value) : say(isChoice ? `${key}.choice.${value}` : plain),
      !isOff && say(`${key}.help`),
    );
  });
}

/** @param {Session} session */
function settingsInForce(session) {
  const [{ house }, game] = [session.info, gameOf(session)];
  /**
   * @param {string} name
   * @param {string} value
   */
  const houseRule = (name, value) =>
    rule(say(`lobby.house.${name}.label`), value, say(`lobby.house.${name}.help`));
  const { turn_clock: count, target, deals, minutes, winner_leads: winnerLeads, reaction } = house;
  return [
    count && !game.real_time && houseRule("turn_clock", say("lobby.house.seconds", { count })),
    reaction && game.real_time && houseRule("reaction", reactionText(reaction)),
    target && houseRule("target", String(target)),
    deals && houseRule("deals", String(deals)),
    minutes && houseRule("minutes", String(minutes)),
    house.hints && rule(say("hints.house.label"), say("lobby.rules.on"), say("hints.house.help")),
    winnerLeads && game.winner_may_lead && houseRule("winner_leads", say("lobby.rules.on")),
  ];
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string | false} help
 */
function rule(label, value, help) {
  const meaning = help && el("p", { class: "field-help" }, help);
  return el("li", {}, el("strong", {}, label), el("span", {}, value), meaning);
}

/** @param {Session} session */
function gameForm(session) {
  const { games } = session.catalogue;
  const which = choiceField({
    label: say("lobby.rules.game"),
    choices: games,
    chosen: gameOf(session),
    wordFor: ({ name }) => say(`${name}.title`),
  });
  const options = el("div", { class: "live-fields", onchange: setRules });
  /** @type {ReturnType<typeof rulesForm> | undefined} */
  let fields;
  let shown = "";

  const { refusal, send, update } = liveChanges(session, () => {
    const game = gameOf(session);
    which.show(game);
    if (game.name !== shown) {
      shown = game.name;
      fields = rulesForm(game);
      fill(options, fields.elements);
    }
    fields?.show(session.info.rules);
  });

  function setRules() {
    send("configure", { game: shown, players: session.info.players, rules: fields?.value() });
  }

  which.element.addEventListener("change", () => {
    const game = which.value();
    const counts = game.player_counts;
    const players = counts.find((count) => count >= session.info.players) ?? Math.max(...counts);
    // Where there is no search, the strongest level is on offer in some games only.
    session.info.seats.forEach((sitter, seat) => {
      if (sitter?.bot && !game.levels.includes(sitter.bot))
        session.act("add_bot", { seat, level: game.levels.at(-1) });
    });
    send("configure", { game: game.name, players, rules: usualRules(game) });
  });
  return { element: el("div", { class: "live-fields" }, which.element, refusal, options), update };
}
