/** The watcher's side of a claim: choosing a seat, and waiting for the host's answer. */

import { nameField } from "../../lobby/name-field.js";
import { claim } from "../../net/api.js";
import { attempts } from "../../ui/attempts.js";
import { el, fill } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { closeButton, showDialog } from "../../ui/widgets.js";
import { nameOf } from "../names.js";
import { avatar } from "../seat-badge.js";

/**
 * @typedef {import("../session.js").Session} Session
 * @typedef {import("../screen.js").TableInfo} TableInfo
 */

/** @param {Session} session */
export function claimButton(session) {
  const state = el("p", { role: "status" });
  const ask = el(
    "button",
    { class: "button primary", type: "button", onclick: () => chooseSeat(session) },
    say("lobby.claim.take"),
  );
  const element = el("div", { class: "claiming" }, state, ask);
  let waited = false;

  function update() {
    const { info } = session;
    const waiting = info.claiming !== null;
    waited = info.seat === null && (waited || waiting);
    const text = waited ? say(waiting ? "lobby.claim.waiting" : "lobby.claim.declined") : "";
    if (state.textContent !== text) state.textContent = text;
    ask.hidden = info.seat !== null || info.hosting || waiting || !claimable(info).length;
    element.hidden = ask.hidden && !text;
  }

  return { element, update };
}

/** @param {TableInfo} info */
function claimable({ seats }) {
  return seats.flatMap((sitter, seat) => (sitter?.bot || sitter?.away ? [seat] : []));
}

/** @param {Session} session */
function chooseSeat(session) {
  const { info, code } = session;
  const name = nameField();
  const { refusal, attempt } = attempts();

  /** @param {number} seat */
  function choice(seat) {
    const key = info.seats[seat]?.bot ? "lobby.claim.from_bot" : "lobby.claim.from_absent";
    const words = say(key, { name: nameOf(info, seat), number: seat + 1 });
    const button = el("button", { class: "button", type: "button" }, avatar({ info }, seat), words);
    button.addEventListener("click", () =>
      attempt(button, async () => {
        await claim(code, seat, name.input.value);
        name.remember();
        session.reopen();
        dialog.close();
      }),
    );
    return button;
  }

  const title = say("lobby.claim.take");
  const dialog = el("dialog", { class: "seat-chooser", closedby: "any", "aria-label": title });
  fill(
    dialog,
    el("header", {}, el("h2", {}, title), closeButton(dialog)),
    name.element,
    el("p", { class: "field-help" }, say("lobby.claim.help")),
    refusal,
    claimable(info).map(choice),
  );
  showDialog(dialog);
}
