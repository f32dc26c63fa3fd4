/** A game's rules, with its options to switch. */

import { ruleField } from "../../lobby/options.js";
import { el } from "../../ui/dom.js";
import { choiceField } from "../../ui/fields.js";
import { say } from "../../ui/phrases.js";
import { loadBook, rulebook } from "./book.js";
import { loadSheet, optionsFold, showSheet } from "./layout.js";

/**
 * @param {string} name
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showRules(name, { games }) {
  await Promise.all([loadBook(), loadSheet()]);
  const game = games.find((each) => each.name === name.toLowerCase());
  if (game) showGame(game);
  else showSheet(say("rulebook.which_game"), el("nav", {}, el("ul", {}, games.map(linkTo))));
}

/** @param {import("../../table/screen.js").GameInfo} game */
function showGame(game) {
  const players = choiceField({
    label: say("web.options.players"),
    choices: game.player_counts,
    chosen: game.default_players,
    wordFor: String,
  });
  const options = game.options.map((option) => ({ name: option.name, ...ruleField(game, option) }));
  const book = rulebook("h2");

  function update() {
    const rules = Object.fromEntries(options.map(({ name, value }) => [name, value()]));
    book.show(game, players.value(), rules);
  }

  const fields = [players, ...options].map(({ element }) => element);
  const learn = el("a", { class: "button", href: `learn/${game.name}` }, say("rulebook.learn"));
  showSheet(
    say("rulebook.title", { game: say(`${game.name}.title`) }),
    optionsFold(say("rulebook.change"), fields, update),
    book.element,
    el("p", {}, learn),
  );
  update();
}

/** @param {import("../../table/screen.js").GameInfo} game */
function linkTo({ name }) {
  return el(
    "li",
    {},
    el("a", { class: "button quiet", href: `rules/${name}` }, say(`${name}.title`)),
  );
}
