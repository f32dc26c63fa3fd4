/** The judge: whether a play stands on a pile, for people with real cards. */

import { ruleFields } from "../../lobby/options.js";
import { explain, loadPhrases, post } from "../../net/api.js";
import { el, fill, set } from "../../ui/dom.js";
import { switchField } from "../../ui/fields.js";
import { say, word } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { textButton } from "../../ui/widgets.js";
import { loadLayout, optionsFold, showLayout } from "../rules/layout.js";
import { deck } from "./deck.js";
import { Side } from "./side.js";

/**
 * A game that has a judge opens this page, and says what is particular to it.
 * @param {import("../../table/screen.js").GameInfo} game
 * @param {string[]} optionNames  Of the options that bear on a play.
 * @param {string[]} cardOrder  Lowest first.
 */
export async function judgePage(game, optionNames, cardOrder) {
  await Promise.all([loadPhrases("judge"), loadLayout(), loadStylesheet("pages/judge/style.css")]);
  const options = ruleFields(
    game,
    game.options.filter(({ name }) => optionNames.includes(name)),
  );
  const words = { label: say("judge.passed.label"), help: say("judge.passed.help") };
  const passed = switchField({ ...words, chosen: false });
  const listeners = { onChoose: choose, onType: typed };
  const sides = [new Side("pile", listeners), new Side("play", listeners)];
  const [pile, play] = sides;
  const cards = deck(cardOrder, tap);
  const verdict = el("p", { class: "judge-verdict", role: "status" });
  const next = textButton(say("judge.next"), () => startOver(play.cards));
  let chosen = pile;
  let questions = 0;
  /** @type {Promise<void> | undefined} Typed cards that the server has yet to read. */
  let reading;

  /** @param {Side} side */
  function choose(side) {
    chosen = side;
    for (const each of sides) set(each.button, { "aria-pressed": each === side });
    set(cards.element, { "aria-label": say("judge.deck", { side: say(`judge.${side.name}`) }) });
  }

  function typed() {
    reading = ask();
  }

  /** @param {string} card */
  async function tap(card) {
    const side = chosen;
    await reading;
    const held = side.cards.includes(card);
    for (const each of sides) each.drop(card);
    if (!held) side.hold([...side.cards, card]);
    ask();
  }

  /** @param {string[]} under */
  function startOver(under) {
    pile.hold(under);
    play.hold([]);
    passed.show(false);
    choose(under.length ? play : pile);
    chosen.button.focus();
    ask();
  }

  async function ask() {
    const question = ++questions;
    const rules = options.value();
    const texts = { pile: pile.input.value, play: play.input.value };
    cards.show(sides);
    next.disabled = true;
    try {
      const answer = await post("api/judge", {
        game: game.name,
        ...texts,
        passed: passed.value(),
        rules,
      });
      if (question !== questions) return;
      for (const side of sides) side.cards = answer[side.name] ?? [];
      cards.show(sides);
      next.disabled = !(answer.stands && play.cards.length);
      const waiting = answer.pile && !texts.play.trim();
      const prompt = say(pile.cards.length ? "judge.now_the_play" : "judge.start");
      announce(answer.stands, waiting ? prompt : word(answer.why));
    } catch (error) {
      if (question === questions) announce(null, explain(error));
    }
  }

  /**
   * @param {boolean | null} stands
   * @param {string} why
   */
  function announce(stands, why) {
    const ruled = stands !== null && el("strong", {}, say(stands ? "judge.stands" : "judge.falls"));
    set(verdict, { "data-stands": stands === null ? null : String(stands) });
    fill(verdict, el("span", {}, ruled, " ", why));
  }

  passed.element.addEventListener("change", ask);
  const actions = el(
    "div",
    { class: "judge-actions" },
    textButton(say("judge.clear"), () => startOver([])),
    next,
  );
  const table = el("div", { class: "judge-table" }, pile.element, play.element, cards.element);
  const allRules = el("a", { href: `rules/${game.name}` }, say("judge.all_rules"));
  showLayout(
    say("judge.title"),
    el("div", { class: "judge" }, verdict, table, actions, passed.element),
    optionsFold(say("judge.house"), game.name, options.byName, ask, allRules),
  );
  choose(pile);
  cards.show(sides);
  next.disabled = true;
  announce(null, say("judge.start"));
}
