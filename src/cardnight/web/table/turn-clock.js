import { el, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";

const LAST_SECONDS = 5;

/** The turn clock's countdown. */
export function turnClock() {
  const label = say("evening.clock.name");
  const element = el("p", { class: "bar-clock", role: "timer", "aria-label": label, hidden: true });
  let timer = 0;

  /**
   * @param {number | null} endsAt  On the clock of `performance.now()`.
   * @param {boolean} yours
   */
  function show(endsAt, yours) {
    clearTimeout(timer);
    element.hidden = endsAt === null;
    if (endsAt === null) return;
    const left = Math.max(0, endsAt - performance.now());
    const seconds = Math.ceil(left / 1000);
    element.textContent = say("evening.clock.seconds", { seconds });
    set(element, { "data-yours": yours, "data-late": yours && seconds <= LAST_SECONDS });
    if (left > 0) timer = setTimeout(show, (left % 1000) + 1, endsAt, yours);
  }

  return { element, show };
}
