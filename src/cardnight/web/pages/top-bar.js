import { el, fill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { say } from "../shell/phrases.js";

/** The way home, the game's name, and whatever is unusual about this table. */
export function topBar() {
  const home = el(
    "a",
    { class: "button quiet bar-home", href: "./", "aria-label": say("web.table.all_games") },
    icon("back"),
  );
  const title = el("h1");
  const tags = el("div", { class: "bar-tags" });
  const actions = el("div", { class: "bar-actions" });
  const link = el("p", { class: "bar-link refusal", role: "alert" });

  return {
    element: el("header", { class: "bar" }, home, title, tags, actions, link),

    /** @param {import("../shell/screen.js").TableInfo} info */
    showTable(info) {
      const game = say(`${info.game}.title`);
      title.textContent = game;
      document.title = say("web.table.title", { game });
      fill(
        tags,
        info.seat === null && el("span", {}, say("web.table.watching")),
        info.from_setup && el("span", {}, say("web.table.from_setup")),
      );
    },

    /** @param {boolean} connected */
    showLink(connected) {
      const text = connected ? "" : say("web.trouble.reconnecting");
      if (link.textContent !== text) link.textContent = text;
    },

    /** @param {(() => void) | null} onclick */
    offerResult(onclick) {
      const attributes = { class: "button primary", type: "button", onclick };
      fill(actions, onclick && el("button", attributes, say("web.ending.result")));
    },
  };
}
