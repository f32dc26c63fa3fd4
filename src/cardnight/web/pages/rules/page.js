/** A game's rules, with its options to switch. */

import { playersField, ruleFields } from "../../lobby/options.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { loadBook, rulebook } from "./book.js";
import { loadLayout, optionsFold, showLayout } from "./layout.js";

/**
 * @param {string} name
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showRules(name, { games }) {
  await Promise.all([loadBook(), loadLayout()]);
  const game = games.find((each) => each.name === name.toLowerCase());
  if (game) showGame(game);
  else showLayout(say("rulebook.which_game"), el("nav", {}, el("ul", {}, games.map(linkTo))));
}

/** @param {import("../../table/screen.js").GameInfo} game */
function showGame(game) {
  const [players, rules, book] = [playersField(game), ruleFields(game), rulebook("h2")];
  const update = () => book.show(game, players.value(), rules.value());
  const learn = el("a", { class: "button", href: `learn/${game.name}` }, say("rulebook.learn"));
  showLayout(
    say("rulebook.title", { game: say(`${game.name}.title`) }),
    optionsFold(say("rulebook.change"), game.name, { players, ...rules.byName }, update),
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
