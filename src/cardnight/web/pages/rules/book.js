/** The rules that the server says hold for a game, a number of players and some options. */

import { explain, loadPhrases, post, Refusal } from "../../net/api.js";
import { el, fill, set } from "../../ui/dom.js";
import { say, word } from "../../ui/phrases.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { refusalLine, textButton } from "../../ui/widgets.js";
import { loadBoard, picture } from "./examples.js";

/**
 * @import { Phrase } from "../../ui/phrases.js"
 * @import { GameInfo } from "../../table/screen.js"
 * @import { Example } from "./examples.js"
 * @typedef {{words: Phrase, ruling: boolean, examples: [Example, Phrase][]}} Rule
 * @typedef {{title: Phrase, rules: Rule[]}} Section
 */

export function loadBook() {
  return Promise.all([loadPhrases("rulebook"), loadStylesheet("pages/rules/book.css")]);
}

/** @param {"h2" | "h3"} heading */
export function rulebook(heading) {
  const element = el("div", { class: "rulebook" });
  let latest = "";

  /**
   * @param {GameInfo} game
   * @param {number} players
   * @param {Record<string, unknown>} rules
   */
  function show(game, players, rules) {
    const question = { game: game.name, players, rules };
    const asked = JSON.stringify(question);
    if (asked === latest) return;
    latest = asked;

    async function ask() {
      set(element, { "aria-busy": true });
      const content = await post("api/rulebook", question)
        .then(({ sections }) => drawSections(sections, heading, game))
        .catch((error) => trouble(error, ask));
      if (asked === latest) fill(set(element, { "aria-busy": null }), content);
    }
    ask();
  }

  return { element, show };
}

/**
 * @param {Section[]} sections
 * @param {"h2" | "h3"} heading
 * @param {GameInfo} game
 */
async function drawSections(sections, heading, game) {
  const told = sections.flatMap(({ rules }) => rules).flatMap(({ examples }) => examples);
  const drawBoard = await loadBoard(
    game,
    told.map(([example]) => example),
  );
  return sections.map((each) => section(each, heading, drawBoard));
}

/**
 * @param {Section} section
 * @param {"h2" | "h3"} heading
 * @param {import("./examples.js").DrawBoard} [drawBoard]
 */
function section({ title, rules }, heading, drawBoard) {
  const paragraphs = rules.flatMap(({ words, ruling, examples }) => {
    const mark = ruling && el("small", { class: "ruling" }, say("rulebook.ruling"));
    const pictures = examples.map(([example, told]) => picture(example, word(told), drawBoard));
    return [
      el("p", {}, word(words), " ", mark),
      pictures.length > 0 && el("div", { class: "examples" }, pictures),
    ];
  });
  return el("section", {}, el(heading, {}, word(title)), paragraphs);
}

/**
 * @param {unknown} error
 * @param {() => unknown} onclick
 */
function trouble(error, onclick) {
  const retry = textButton(say("rulebook.retry"), onclick);
  const why = refusalLine(explain(error));
  return [why, !(error instanceof Refusal) && retry];
}
