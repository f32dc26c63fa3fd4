/** The menu's panel of the rules in force. The book itself is fetched when it is first opened. */

import { explain } from "../../net/api.js";
import { el, fill } from "../../ui/dom.js";

/** @param {import("../session.js").Session} session */
export function rulesPanel(session) {
  const element = el("div");
  /** @type {ReturnType<typeof import("../../pages/rules/book.js").rulebook> | undefined} */
  let book;

  function update() {
    const { game: name, players, rules } = session.info;
    const [game] = session.catalogue.games.filter((each) => each.name === name);
    book?.show(game, players, rules);
  }

  async function open() {
    const { loadBook, rulebook } = await import("../../pages/rules/book.js");
    await loadBook();
    book = rulebook("h3");
    fill(element, book.element);
    update();
  }

  open().catch((error) => {
    fill(element, el("p", { class: "refusal", role: "alert" }, explain(error)));
  });
  return { element, update };
}
