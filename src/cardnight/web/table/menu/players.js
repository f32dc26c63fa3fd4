/** Who sits where, and what the host can do about it. */

import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { nameOf } from "../names.js";
import { absenceOf, avatar } from "../seat-badge.js";

/** @import { Sitter } from "../screen.js" */

/** @param {import("../session.js").Session} session */
export function playersPanel(session) {
  const list = el("ul", { class: "roll", tabindex: -1 });
  const watchers = el("p", { class: "menu-note" });
  const refusal = el("p", { class: "refusal", role: "alert" });
  /** @type {string[]} What each row was drawn from. A row that is the same keeps its focus. */
  const drawn = [];

  /** @type {typeof session.act} */
  async function act(type, fields) {
    const answer = await session.act(type, fields);
    refusal.textContent = answer.text;
    return answer;
  }

  /**
   * @param {number} seat
   * @param {Sitter} sitter
   */
  function row(seat, sitter) {
    const { info } = session;
    const yours = seat === info.seat;
    const marks = [
      yours && sitter.name && say("evening.players.you"),
      sitter.host && say("evening.players.host"),
      sitter.bot && !info.hosting && say(`web.level.${sitter.bot}`),
      absenceOf(sitter)?.text,
    ].filter(Boolean);
    const tags = marks.map((mark) => el("span", {}, mark));
    const who = el("div", { class: "roll-who" }, el("bdi", {}, nameOf(info, seat)), tags);
    const tools = info.hosting && !yours && (sitter.bot ? level(seat) : personTools(seat, sitter));
    return el("li", {}, avatar(session, seat), who, tools);
  }

  /** @param {number} seat */
  function level(seat) {
    const options = session.catalogue.levels.map((value) => {
      const selected = value === session.info.seats[seat]?.bot;
      return el("option", { value, selected }, say(`web.level.${value}`));
    });
    const label = say("evening.players.level", { name: nameOf(session.info, seat) });
    const select = el("select", { class: "button", "aria-label": label }, options);
    select.addEventListener("change", async () => {
      const { ok } = await act("add_bot", { seat, level: select.value });
      if (!ok) select.value = session.info.seats[seat]?.bot ?? "";
    });
    return select;
  }

  /**
   * @param {number} seat
   * @param {Sitter} sitter
   */
  function personTools(seat, sitter) {
    const mind = button("hand_over", () => act("hand_over", { seat }));
    const confirm = button("confirm", () => act("remove", { seat }));
    confirm.classList.add("primary");
    const remove = button("remove", () => {
      remove.replaceWith(confirm);
      confirm.focus();
    });
    return el("div", { class: "roll-tools" }, !sitter.minded && mind, remove);
  }

  function update() {
    const { info } = session;
    for (const [seat, sitter] of info.seats.entries()) {
      const basis = JSON.stringify([sitter, nameOf(info, seat), info.hosting, info.seat]);
      if (basis === drawn[seat]) continue;
      drawn[seat] = basis;
      const [old, fresh] = [list.children[seat], sitter ? row(seat, sitter) : el("li")];
      const focused = old?.contains(document.activeElement);
      if (old) old.replaceWith(fresh);
      else list.append(fresh);
      if (focused) (fresh.querySelector("select") ?? list).focus();
    }
    fill(watchers, info.watchers > 0 && say("evening.players.watchers", { count: info.watchers }));
  }

  return { element: el("div", {}, refusal, list, watchers), update };
}

/**
 * @param {string} name
 * @param {() => unknown} onclick
 */
function button(name, onclick) {
  return el("button", { class: "button", type: "button", onclick }, say(`evening.players.${name}`));
}
