import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

/**
 * This deal's moves, in the words of the game's screen.
 * @param {import("../play.js").Play} play
 */
export function historyPanel(play) {
  const list = el("ol", { class: "history" });
  const order = el("p", { class: "menu-note" }, say("evening.history.order"));
  /** @type {unknown} */
  let askedAt;

  async function update() {
    if (askedAt === play.frame) return;
    askedAt = play.frame;
    const rows = (await play.history()).map((text, move) => {
      const number = el("span", {}, move || say("evening.history.opening"));
      return text && el("li", {}, number, el("p", {}, text));
    });
    fill(list, rows.reverse());
  }

  return { element: el("div", {}, order, list), update };
}
