/** The 3-2-1. It holds at 1 until a frame says that play has begun. */

import { el } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";

export function countdown() {
  const element = el("div", { class: "speed-countdown", role: "timer", hidden: true });
  let timer = 0;

  /** @param {number} startsAt */
  function tick(startsAt) {
    const left = startsAt - performance.now();
    const seconds = Math.max(1, Math.ceil(left / 1000));
    if (element.textContent !== `${seconds}`) {
      element.textContent = `${seconds}`;
      animate(element, [
        { scale: 1.5, opacity: 0.3 },
        { scale: 1, opacity: 1 },
      ]);
    }
    if (seconds > 1) timer = setTimeout(tick, left - (seconds - 1) * 1000, startsAt);
  }

  return {
    element,

    /** @param {number | null} startsAt  Null stops it. */
    show(startsAt) {
      clearTimeout(timer);
      element.hidden = startsAt === null;
      if (startsAt !== null) tick(startsAt);
    },
  };
}
