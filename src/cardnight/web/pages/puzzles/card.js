/** The card over a puzzle: the goal, the cards to count on, and how the try went. */

import { el, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { holdBack } from "../../ui/press-guard.js";

/** @typedef {"asking" | "wrong" | "done"} State */

/**
 * @param {string} title
 * @param {Record<"retry" | "answer" | "onward", () => unknown>} handlers
 */
export function puzzleCard(title, handlers) {
  const label = say("puzzles.all");
  const link = { class: "button quiet lesson-home", href: "puzzles", "aria-label": label };
  const heading = el("h2", { tabindex: -1, "aria-describedby": "puzzle-words" });
  const status = el("p", { class: "lesson-count", role: "status" });
  const remark = el("p", { class: "lesson-remark", "aria-live": "polite" });
  const clue = el("p", { class: "puzzle-clue" });
  const [retry, answer, onward] = /** @type {const} */ (["retry", "answer", "onward"]).map((name) =>
    el("button", { type: "button", class: `button puzzle-${name}`, onclick: handlers[name] }),
  );
  retry.textContent = say("puzzles.retry");
  answer.textContent = say("puzzles.answer");
  onward.classList.add("lesson-forward");
  const element = el(
    "section",
    { class: "lesson-card puzzle-card", "aria-label": title },
    el("h1", { class: "visually-hidden" }, title),
    el("a", link, icon("back")),
    el("div", { class: "lesson-heading" }, heading, status),
    el("div", { id: "puzzle-words", class: "lesson-words" }, remark, clue),
    el("div", { class: "lesson-buttons" }, answer, retry, onward),
  );

  return {
    element,

    /** @param {string} text */
    open(text) {
      heading.textContent = text;
      holdBack(onward);
      heading.focus();
    },

    /**
     * @param {State} state
     * @param {string} text
     */
    tell(state, text) {
      set(element, { "data-state": state });
      remark.textContent = text;
      retry.hidden = state !== "wrong";
      answer.hidden = state === "done";
      retry.classList.toggle("primary", state === "wrong");
      onward.classList.toggle("primary", state === "done");
      if (state !== "asking") (state === "done" ? onward : retry).focus();
    },

    /** @param {string} text  Why a request failed. The buttons stay, to be pressed again. */
    showTrouble(text) {
      remark.textContent = text;
    },

    /** @param {string} text */
    showClue(text) {
      const parts = text.split(/((?:10|[2-9JQKA])[♠♣♦♥])/);
      const face = (/** @type {string} */ card) => el("b", { "data-red": /[♦♥]/.test(card) }, card);
      clue.replaceChildren(...parts.map((part, index) => (index % 2 ? face(part) : part)));
    },

    /** @param {import("./modes.js").Mode} mode */
    showMode(mode) {
      status.textContent = mode.status();
      onward.textContent = mode.onward();
      onward.hidden = !onward.textContent;
    },
  };
}
