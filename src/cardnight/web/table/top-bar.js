import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";

/** The way home, the game's name, and whatever is unusual about this table. */
export function topBar() {
  const home = el(
    "a",
    { class: "button quiet bar-icon", href: "./", "aria-label": say("web.table.all_games") },
    icon("back"),
  );
  const title = el("h1");
  const tags = el("div", { class: "bar-tags" });
  const actions = el("div", { class: "bar-actions" });
  const heading = el("div", { class: "bar-heading" }, title, tags);
  const link = el("p", { class: "bar-link refusal", role: "alert" });

  return {
    element: el("header", { class: "bar" }, home, heading, actions, link),

    /** @param {HTMLElement[]} tools */
    addTools(...tools) {
      link.before(...tools);
    },

    /**
     * @param {import("./screen.js").TableInfo} info
     * @param {boolean} watching
     */
    showTable(info, watching) {
      const game = say(`${info.game}.title`);
      title.textContent = game;
      document.title = say("web.table.title", { game });
      fill(
        tags,
        watching && el("span", {}, say("web.table.watching")),
        info.from_setup && el("span", {}, say("web.table.from_setup")),
      );
    },

    /**
     * @param {boolean} connected
     * @param {string} [cause]
     */
    showLink(connected, cause) {
      const text = connected ? "" : (cause ?? say("web.trouble.reconnecting"));
      if (link.textContent !== text) link.textContent = text;
    },

    /** @param {(() => void) | null} onclick */
    offerResult(onclick) {
      const attributes = { class: "button primary", type: "button", onclick };
      fill(actions, onclick && el("button", attributes, say("web.ending.result")));
    },
  };
}
