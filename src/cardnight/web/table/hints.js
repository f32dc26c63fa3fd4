/** The bar's Hint and Take back, with their keys. */

import { explain, loadPhrases } from "../net/api.js";
import { offers } from "../net/features.js";
import { setting } from "../settings/settings.js";
import { el, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { numberText, say, withMinusSign, word } from "../ui/phrases.js";
import { loadStylesheet } from "../ui/stylesheets.js";
import { isHosted } from "./fixture.js";

/** @import { Stage } from "./stage.js" */

/**
 * @param {import("./session.js").Session} session
 * @param {import("./session.js").Link} link
 * @param {import("./play.js").Play} play
 */
export function hintButtons(session, link, play) {
  const hint = tool("hint", "bulb", "H", askForHint);
  const takeBack = tool("take_back", "undo", "U", askToTakeBack);
  // Play goes on without it.
  loadStylesheet("table/hints.css").catch(console.warn);
  /** @type {Promise<unknown> | undefined} */
  let reasons;
  /** @type {{stage: unknown, seq: number, clear: () => void} | null} */
  let showing = null;
  let busy = false;

  function clear() {
    showing?.clear();
    showing = null;
  }

  async function askForHint() {
    const { stage, frame } = play;
    if (!stage || !frame) return;
    clear();
    showing = { stage, seq: frame.seq, clear: showNote(stage, say("hints.thinking")) };
    try {
      reasons ??= loadPhrases("coach");
      const [answer] = await Promise.all([link.hint(), reasons]);
      clear();
      if (play.stage !== stage) return;
      if (!answer.hint) stage.table.refuse(answer.text);
      else if (answer.hint.seq !== play.frame?.seq)
        stage.table.refuse(say("hints.refusal.hint_too_late"));
      else showing = { stage, seq: answer.hint.seq, clear: showHint(stage, answer.hint) };
    } catch (error) {
      reasons = undefined;
      clear();
      stage.table.refuse(explain(error));
    }
  }

  async function askToTakeBack() {
    // A pass that was made for the player would only be made again.
    const answer = await session.act("take_back", { to_choice: setting("auto_pass") });
    if (!answer.ok) play.stage?.table.refuse(answer.text);
  }

  /**
   * @param {string} name
   * @param {Parameters<typeof icon>[0]} picture
   * @param {string} key
   * @param {() => Promise<void>} ask
   */
  function tool(name, picture, key, ask) {
    const label = say(`hints.${name}`);
    const button = el("button", { type: "button", hidden: true, onclick: run }, icon(picture));

    async function run() {
      if (busy) return;
      busy = true;
      await ask();
      busy = false;
    }

    addEventListener("keydown", (event) => {
      if (!button.hidden && event.key?.toUpperCase() === key && isForTheTable(event)) run();
    });
    // A game may use the space bar, which a button with the focus would take for itself.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return set(button, {
      class: "button quiet bar-icon coach-tool",
      "data-tool": name,
      "aria-label": label,
      "aria-keyshortcuts": key,
      title: say("hints.with_key", { label, key }),
    });
  }

  return {
    elements: [takeBack, hint],

    /** Takes in a change to the table or to the game. */
    update() {
      const { seat, seats, house, phase } = session.info;
      const { stage, frame } = play;
      const playing =
        phase === "playing" && isHosted(session.info) && seat !== null && stage !== null;
      const alone = seats.filter((sitter) => sitter && !sitter.bot).length === 1;
      hint.hidden = !playing || !(alone || house.hints);
      takeBack.hidden = !playing || !alone || stage.table.game.real_time;
      if (showing?.stage !== stage || showing?.seq !== frame?.seq) clear();
    },
  };
}

/** @param {KeyboardEvent} event */
function isForTheTable({ altKey, ctrlKey, metaKey, repeat, target }) {
  if (altKey || ctrlKey || metaKey || repeat || document.querySelector("dialog[open]"))
    return false;
  return !(target instanceof Element && target.matches("input, select, textarea"));
}

/**
 * Lights up the move, and puts its reason and the next best over the status line.
 * @param {Stage} stage
 * @param {import("./screen.js").Hint} hint
 * @returns {() => void} Takes it away.
 */
function showHint(stage, { move, reason, level, choices, verdict }) {
  const { text, elements } = stage.pointAt(move);
  for (const element of elements) element?.setAttribute("data-hinted", "");
  const caveat =
    level !== "strong" &&
    el("small", {}, ` ${say(offers("search") ? "hints.stand_in" : "app.stand_in")}`);
  const rows = choices.map((choice) =>
    el("li", {}, `${stage.pointAt(choice.move).text} `, el("b", {}, figureOf(choice))),
  );
  const hideNote = showNote(
    stage,
    el("strong", {}, text),
    ` · ${word(reason)}`,
    caveat,
    rows.length > 0 && el("ol", {}, rows),
    verdict && el("small", {}, word(verdict)),
  );
  // Once the player starts on a move, the prompt underneath has more to say.
  stage.root.addEventListener("click", hideNote, { once: true });
  return () => {
    hideNote();
    stage.root.removeEventListener("click", hideNote);
    for (const element of elements) element?.removeAttribute("data-hinted");
  };
}

/**
 * Only a proof shows as 100%.
 * @param {import("./screen.js").HintChoice} choice
 */
function figureOf({ chance, points, certain }) {
  if (points === null) {
    if (chance === null) return "";
    const percent = certain ? 100 : Math.min(Math.round(100 * chance), 99);
    return say("coach.figure.chance", { percent });
  }
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const signed = numberText(points, { ...digits, signDisplay: "exceptZero" });
  return say("coach.figure.points", { points: withMinusSign(signed) });
}

/**
 * @param {Stage} stage
 * @param {import("../ui/dom.js").Child[]} words
 * @returns {() => void} Takes it away.
 */
function showNote(stage, ...words) {
  const note = el("div", { class: "coach-note" }, words);
  stage.dismissRefusal();
  stage.table.statusLine.append(note);
  return () => note.remove();
}
