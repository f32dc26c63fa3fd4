/** Who sits where, and what the host can do about it. */

import { el, fill } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { say } from "../../ui/phrases.js";
import { refusalLine, textButton } from "../../ui/widgets.js";
import { gameOf } from "../commands.js";
import { nameOf } from "../names.js";
import { absenceOf, avatar } from "../seat-badge.js";

/** @import { Sitter } from "../screen.js" */

/** @param {import("../session.js").Session} session */
export function playersPanel(session) {
  const list = el("ul", { class: "roll", tabindex: -1 });
  const watchers = el("p", { class: "menu-note" });
  const refusal = refusalLine();
  const rows = keyedList(list, (_, seat) => {
    const sitter = session.info.seats[seat];
    return sitter ? row(seat, sitter) : el("li");
  });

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
    const options = gameOf(session).levels.map((value) => {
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
    const mind = textButton(say("evening.players.hand_over"), () => act("hand_over", { seat }));
    const confirm = textButton(say("evening.players.confirm"), () => act("remove", { seat }));
    confirm.classList.add("primary");
    const remove = textButton(say("evening.players.remove"), () => {
      remove.replaceWith(confirm);
      confirm.focus();
    });
    return el("div", { class: "roll-tools" }, !sitter.minded && mind, remove);
  }

  function update() {
    const { info } = session;
    const focused = [...list.children].findIndex((each) => each.contains(document.activeElement));
    // A row's key is all that it is drawn from, so it is drawn again only when that changes.
    rows.show(
      info.seats.map((sitter, seat) =>
        JSON.stringify([seat, sitter, nameOf(info, seat), info.hosting, info.seat]),
      ),
    );
    if (focused >= 0 && !list.contains(document.activeElement))
      (list.children[focused]?.querySelector("select") ?? list).focus();
    fill(watchers, info.watchers > 0 && say("evening.players.watchers", { count: info.watchers }));
  }

  return { element: el("div", {}, refusal, list, watchers), update };
}
