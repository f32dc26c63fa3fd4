/** Taking a seat that is not free: the watcher asks, and a host answers. */

import { nameField } from "../lobby/name-field.js";
import { claim } from "../net/api.js";
import { hostToken } from "../net/tokens.js";
import { buttonRequests } from "../ui/button-requests.js";
import { el, fill } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { closeButton, showDialog } from "../ui/widgets.js";
import { actOrThrow } from "./commands.js";
import { nameOf } from "./names.js";
import { avatar } from "./seat-badge.js";

/** @import { TableInfo } from "./screen.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function claims(session) {
  const parts = [claimButton(session), claimDialog(session)];
  let wasPlaceless = true;

  function update() {
    const placeless = isPlaceless(session.info);
    // The table's maker still hosts after giving up a seat, but by another token.
    if (placeless && !wasPlaceless && hostToken(session.code)) session.reopen();
    wasPlaceless = placeless;
    for (const part of parts) part.update();
  }

  // Another tab of this browser may sit down.
  addEventListener("storage", ({ key, newValue }) => {
    if (wasPlaceless && newValue && key?.endsWith(`token.${session.code}`)) session.reopen();
  });

  update();
  const elements = parts.map((part) => part.element);
  return { element: el("div", { class: "claims" }, elements), update };
}

/** @param {TableInfo} info */
function isPlaceless({ seat, claiming }) {
  return seat === null && claiming === null;
}

/** @param {Session} session */
function claimButton(session) {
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
  const { refusal, attempt } = buttonRequests();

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

/** @param {Session} session */
function claimDialog(session) {
  const question = el("p", { role: "alert" });
  const answers = el("div", { class: "admitting-answers" });
  const { refusal, attempt } = buttonRequests();
  const label = say("lobby.claim.request");
  const element = el(
    "dialog",
    { class: "admitting felt", "aria-label": label },
    question,
    answers,
    refusal,
  );
  /** @type {number | undefined} */
  let shown;

  /**
   * @param {number} claim
   * @param {boolean} allow
   */
  function answer(claim, allow) {
    const button = el(
      "button",
      { class: allow ? "button primary" : "button", type: "button" },
      say(allow ? "lobby.claim.allow" : "lobby.claim.decline"),
    );
    button.addEventListener("click", () =>
      attempt(button, () => actOrThrow(session, "admit", { claim, allow })),
    );
    return button;
  }

  function update() {
    const { info } = session;
    const [claim] = info.claims;
    if (claim?.id === shown && element.open === Boolean(claim)) return;
    shown = claim?.id;
    element.close();
    if (!claim) return;
    const sitter = info.seats[claim.seat];
    const whose = !sitter ? "free" : sitter.bot ? "bot" : "absent";
    question.textContent = say(`lobby.claim.asks.${whose}`, {
      name: claim.name ?? say("lobby.claim.somebody"),
      sitter: nameOf(info, claim.seat),
    });
    refusal.textContent = "";
    fill(answers, answer(claim.id, false), answer(claim.id, true));
    // Only a modal dialog can be reached over the end screen. In play it must not take the focus.
    if (info.phase === "finished" && element.isConnected) element.showModal();
    else element.open = true;
  }

  return { element, update };
}
