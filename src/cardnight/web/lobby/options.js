/** The form for players, bot level and rules, made from what the server says a game offers. */

import { buttonRequests } from "../ui/button-requests.js";
import { el, fill } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/fields.js";
import { say } from "../ui/phrases.js";
import { closeButton, dismissibleDialog } from "../ui/widgets.js";
import { keepChoices } from "./kept-choices.js";
import { lengthFields } from "./match-fields.js";
import {
  presetNames,
  presetOf,
  presetWords,
  rememberRules,
  rulesOf,
  usualRules,
} from "./presets.js";
import { reactionField } from "./reaction-slider.js";

/** @import { GameInfo } from "../table/screen.js" */

export const DEFAULT_LEVEL = "normal";

/**
 * @param {GameInfo} game
 * @param {import("../net/api.js").Catalogue} catalogue
 * @param {(wanted: import("../net/start.js").GameRequest) => Promise<void>} start
 */
export function optionsDialog(game, { reactions }, start) {
  const [players, level, rules] = [playersField(game), levelField(game.levels), rulesForm(game)];
  const { deals, minutes } = lengthFields();
  const reaction = game.real_time ? reactionField(() => reactions[level.value()]) : null;
  level.element.addEventListener("change", () => reaction?.show(reaction.value()));
  keepChoices(`deal.${game.name}`, {
    players,
    level,
    ...(reaction && { reaction }),
    ...rules.byName,
    deals,
    minutes,
  });
  const seating = [players.element, level.element, reaction?.element];
  const groups = rules.hasPresets ? [rules.elements, seating] : [seating, rules.elements];
  const fields = [...groups.flat(), deals.element, minutes.element];
  return dealDialog(`${game.name}-options`, say(`${game.name}.title`), fields, () =>
    start({
      game: game.name,
      players: players.value(),
      level: level.value(),
      house: { reaction: reaction?.value(), deals: deals.value(), minutes: minutes.value() },
      rules: rules.chosen(),
    }),
  );
}

/**
 * A form that ends in "Deal". It stays open, with the choices made, if that is refused.
 * @param {string} id
 * @param {string} title
 * @param {import("../ui/dom.js").Child[]} fields
 * @param {() => Promise<void>} start
 */
export function dealDialog(id, title, fields, start) {
  const { refusal, attempt } = buttonRequests();
  const deal = el("button", { class: "button primary" }, say("web.options.deal"));
  const dialog = dismissibleDialog({ class: "options", "aria-labelledby": id });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(deal, start);
  }

  const form = el(
    "form",
    { onsubmit, onchange: () => refusal.replaceChildren() },
    el("header", {}, el("h2", { id }, title), closeButton(dialog)),
    el("div", { class: "fields" }, fields),
    el("footer", {}, refusal, deal),
  );
  return fill(dialog, form);
}

/** @param {GameInfo} game */
export function playersField(
  { player_counts: choices, default_players },
  chosen = default_players,
) {
  return choiceField({ label: say("web.options.players"), choices, chosen, wordFor: String });
}

/** @param {string[]} levels */
export function levelField(levels) {
  return choiceField({
    label: say("web.options.level"),
    choices: levels,
    chosen: DEFAULT_LEVEL,
    wordFor: (choice) => say(`web.level.${choice}`),
  });
}

/**
 * The presets, with each option folded beneath. A game with none has just its options.
 * @param {GameInfo} game
 */
export function rulesForm(game) {
  const [rules, usual] = [ruleFields(game), usualRules(game)];
  if (!usual) return { ...rules, hasPresets: false };
  const presets = choiceField({
    label: say("lobby.preset.label"),
    choices: presetNames(game),
    chosen: "",
    wordFor: (name) => say(`lobby.preset.${name}.label`),
  });
  const help = el("p", { class: "field-help", "aria-live": "polite" });
  const fold = el(
    "details",
    { class: "single-options", onchange: () => choose(rules.value()) },
    el("summary", {}, say("lobby.preset.options")),
    el("div", { class: "live-fields" }, rules.elements),
  );
  presets.element.classList.add("presets");
  presets.element.append(help);
  presets.element.addEventListener("change", () => choose(rulesOf(game, presets.value())));

  /** @param {Record<string, unknown>} chosen */
  function show(chosen) {
    rules.show(chosen);
    presets.show(presetOf(game, chosen));
    const text = presetWords(game, chosen, "help");
    if (help.textContent !== text) help.textContent = text;
  }

  /** @param {Record<string, unknown>} chosen */
  function choose(chosen) {
    show(chosen);
    rememberRules(game, chosen);
  }

  show(usual);
  return { ...rules, elements: [presets.element, fold], byName: {}, show, hasPresets: true };
}

/** @param {GameInfo} game */
export function ruleFields(game, options = game.options) {
  const fields = options.map((option) => ({ name: option.name, ...ruleField(game, option) }));
  const entries = () => fields.map(({ name, value }) => [name, value()]);
  return {
    elements: fields.map(({ element }) => element),
    byName: Object.fromEntries(fields.map((field) => [field.name, field])),
    value: () => Object.fromEntries(entries()),
    /** Without those that are left to the game. */
    chosen: () => Object.fromEntries(entries().filter(([, value]) => value !== null)),
    /** @param {Record<string, unknown>} rules */
    show(rules) {
      for (const { name, show } of fields) show(rules[name]);
    },
  };
}

/**
 * @param {GameInfo} game
 * @param {import("../table/screen.js").Option} option
 */
function ruleField(game, { name, choices, bounds, default: chosen }) {
  const key = `${game.name}.option.${name}`;
  const words = { label: say(`${key}.label`), help: say(`${key}.help`) };
  if (typeof chosen === "boolean") return switchField({ ...words, chosen });
  if (bounds) return choiceField({ ...words, choices, chosen, wordFor: String });
  return choiceField({
    ...words,
    choices: chosen === null ? [null, ...choices] : choices,
    chosen,
    wordFor: (choice) => say(choice === null ? "web.options.usual" : `${key}.choice.${choice}`),
  });
}
