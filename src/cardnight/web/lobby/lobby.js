/** A table before the deal: how to get here, who is here, and what will be played. */

import { offers } from "../net/features.js";
import { el, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { invite } from "./invite.js";
import { listingSwitch } from "./listing.js";
import { isSharedScreen, ownSeat } from "./own-seat.js";
import { rules } from "./rules.js";
import { seats } from "./seats.js";

/** @param {import("../table/session.js").Session} session */
export function lobby(session) {
  const headline = el("h2", { "aria-live": "polite" });
  const [yours, seating, terms] = [ownSeat(session, update), seats(session), rules(session)];
  const listing = offers("friends") ? listingSwitch(session) : null;
  const element = el(
    "div",
    { class: "lobby" },
    el("div", { class: "lobby-welcome" }, headline, yours.element),
    listing && panel("invite", el("div", {}, invite(session), listing.element)),
    panel("seats", seating.element),
    panel("rules", terms.element, terms.change),
  );

  function update() {
    const { info } = session;
    const count = info.seats.filter((sitter) => !sitter).length;
    const full = info.hosting ? "lobby.ready" : "web.lobby.full";
    const text = count ? say("web.lobby.waiting", { count }) : say(full);
    if (headline.textContent !== text) headline.textContent = text;
    set(element, { "data-shared": isSharedScreen(session), "data-hosting": info.hosting });
    for (const part of [yours, seating, terms, listing]) part?.update();
  }

  update();
  return { element: el("div", { class: "lobby-scroll", tabindex: 0 }, element), update };
}

/** The moment before a rated table deals by itself. */
export function gathering() {
  const words = el("h2", { role: "status" }, say("players.gathering"));
  return { element: el("div", { class: "lobby-welcome" }, words), update() {} };
}

/**
 * @param {string} name
 * @param {HTMLElement} content
 * @param {HTMLElement} [action]
 */
function panel(name, content, action) {
  const title = say(`lobby.${name}.title`);
  const header = el("header", {}, el("h3", {}, title), action);
  return el(
    "section",
    { class: `lobby-panel lobby-${name}`, "aria-label": title },
    header,
    content,
  );
}
