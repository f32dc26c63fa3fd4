/** The coach's card: where you are, what to know, what to do, and how it went. */

import { el, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/phrases.js";
import { holdBack } from "../../ui/press-guard.js";

/** @typedef {ReturnType<typeof lessonCard>} Card */

/**
 * @param {string} title
 * @param {import("./page.js").Step[]} steps
 * @param {Record<"back" | "forward" | "show", () => void>} handlers
 */
export function lessonCard(title, steps, handlers) {
  const home = el(
    "a",
    { class: "button quiet lesson-home", href: "./", "aria-label": say("web.table.all_games") },
    icon("back"),
  );
  const heading = el("h2", { tabindex: -1, "aria-describedby": "lesson-count lesson-words" });
  const count = el("p", { id: "lesson-count", class: "lesson-count" });
  const marks = steps.map(({ extra }) => el("span", { "data-extra": extra }));
  const [remark, task] = [el("p", { class: "lesson-remark" }), el("p", { class: "lesson-task" })];
  const [back, show, forward] = /** @type {const} */ (["back", "show", "forward"]).map((name) =>
    el("button", { type: "button", class: `button lesson-${name}`, onclick: handlers[name] }),
  );
  // The key that played a move may still be down when the focus comes here.
  forward.addEventListener("keydown", (event) => {
    if (event.repeat && event.key !== "Tab") event.preventDefault();
  });
  back.textContent = say("lessons.coach.back");
  show.textContent = say("lessons.coach.show");
  const element = el(
    "section",
    { class: "lesson-card", "aria-label": title },
    el("h1", { class: "visually-hidden" }, title),
    el("div", { class: "lesson-progress", "aria-hidden": true }, marks),
    home,
    el("div", { class: "lesson-heading" }, heading, count),
    el("div", { id: "lesson-words", class: "lesson-words", "aria-live": "polite" }, remark, task),
    el("div", { class: "lesson-buttons" }, back, show, forward),
  );
  let prefix = "";
  let isExtra = false;

  /**
   * @param {"asking" | "wrong" | "done" | "ready"} state
   * @param {string} text
   */
  function tell(state, text) {
    set(element, { "data-state": state });
    remark.textContent = text;
  }

  /** @param {"skip" | "skip_extras" | "next" | "play"} way */
  function offer(way) {
    const isDue = way === "next" || way === "play";
    forward.textContent = say(`lessons.coach.${way}`);
    forward.classList.toggle("primary", isDue);
    show.hidden = isDue;
    if (isDue) task.textContent = "";
  }

  return {
    element,

    /**
     * @param {number} at  One past the last step invites the learner to a real game.
     * @param {string} phrases  The key that the step's phrases start with.
     */
    open(at, phrases) {
      const step = steps[at];
      const place = { number: at + 1, steps: steps.length };
      prefix = phrases;
      isExtra = step?.extra;
      set(element, { "data-step": step?.name });
      heading.textContent = say(`${prefix}.title`);
      count.textContent = step ? say(`lessons.coach.${isExtra ? "extra" : "step"}`, place) : "";
      for (const [index, mark] of marks.entries()) set(mark, { "data-reached": index <= at });
      back.disabled = at === 0;
      holdBack(forward);
      tell(step ? "asking" : "ready", say(`${prefix}.teach`));
      if (!step) offer("play");
      else if (!step.answer) offer("next");
      heading.focus();
    },

    /** @param {number} number  Of the step's task, from 1. */
    ask(number) {
      tell("asking", say(`${prefix}.teach`));
      task.textContent = say(`${prefix}.ask.${number}`);
      offer(isExtra ? "skip_extras" : "skip");
    },

    /** @param {number} number */
    hint(number) {
      task.textContent = say(`${prefix}.hint.${number}`);
    },

    /** @param {string} why */
    object: (why) => tell("wrong", why),

    praise() {
      tell("done", say(`${prefix}.done`));
      offer("next");
      forward.focus();
    },
  };
}
