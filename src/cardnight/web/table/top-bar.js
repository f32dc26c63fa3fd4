/** The bar over a table, and the turn clock in it. */

import { el, fill, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../ui/phrases.js";
import { eventPage } from "./fixture.js";

const LAST_SECONDS = 5;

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
      const { fixture } = info;
      title.textContent = game;
      if (fixture) {
        const label = say(`evening.fixture.${fixture.kind}.name`);
        set(home, { href: eventPage(fixture), "aria-label": label });
      }
      document.title = say("web.table.title", { game });
      fill(
        tags,
        watching && el("span", {}, say("web.table.watching")),
        info.rated && el("span", {}, say("players.rated")),
        fixture && el("span", {}, say(`evening.fixture.${fixture.kind}.name`)),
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
