/** Taking a seat that is not free: the watcher asks, and a host answers. */

import { nameField } from "../lobby/name-field.js";
import { isSharedScreen } from "../lobby/own-seat.js";
import { claim } from "../net/api.js";
import {
  forgetSeat,
  hostToken,
  isTableWindow,
  seatToken,
  setClaiming,
  setTableWindow,
} from "../net/tokens.js";
import { buttonRequests } from "../ui/button-requests.js";
import { el, fill } from "../ui/dom.js";
import { keyedList } from "../ui/keyed-list.js";
import { say } from "../ui/phrases.js";
import { closeButton, dismissibleDialog, showDialog, textButton } from "../ui/widgets.js";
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
    for (const part of parts) part.update();
    // The table's maker still hosts after giving up a seat, but by another token.
    if (placeless && !wasPlaceless && hostToken(session.code)) session.reopen();
    wasPlaceless = placeless;
    if (session.info.seat !== null) setClaiming(session.code, false);
    if (isSharedScreen(session)) setTableWindow(session.code, true);
  }

  // Another tab of this browser may sit down. A window that is on show must not show that hand.
  addEventListener("storage", ({ key, newValue }) => {
    if (!wasPlaceless || !newValue || !key?.endsWith(`token.${session.code}`)) return;
    if (!document.hidden) setTableWindow(session.code, true);
    session.reopen();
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
  const { code } = session;
  const state = el("p", { role: "status" });
  /** @type {ReturnType<typeof seatChooser> | undefined} */
  let chooser;
  const ask = textButton(say("lobby.claim.take"), () => {
    chooser = seatChooser(session);
  });
  ask.classList.add("primary");
  // A host is shown only the requests of those who are connected.
  const cancel = textButton(say("lobby.claim.cancel"), () => {
    forgetSeat(code);
    session.reopen();
  });
  const element = el("div", { class: "claiming" }, state, ask, cancel);
  let [waited, declined] = [false, false];

  function update() {
    const { info } = session;
    const waiting = info.claiming !== null;
    // A request that was cancelled, or has lapsed, has no token left.
    if (!isPlaceless(info)) declined = false;
    else if (waited && seatToken(code)) {
      declined = true;
      forgetSeat(code);
    }
    waited = waiting;
    const news = waiting ? (info.host_present ? "waiting" : "no_host") : declined && "declined";
    const text = news ? say(`lobby.claim.${news}`) : "";
    if (state.textContent !== text) state.textContent = text;
    const canArrange = info.hosting && info.phase === "lobby";
    // A browser keeps one seat at a table, and another window may have it.
    const isSeatedElsewhere = isPlaceless(info) && isTableWindow(code) && Boolean(seatToken(code));
    ask.hidden = !isPlaceless(info) || isSeatedElsewhere || canArrange || !claimable(info).length;
    cancel.hidden = !waiting;
    element.hidden = ask.hidden && !text;
    chooser?.update();
  }

  return { element, update };
}

/** @param {TableInfo} info */
function claimable({ seats }) {
  return seats.flatMap((each, seat) => ((each?.bot || each?.away) && !each.closed ? [seat] : []));
}

/** @param {Session} session */
function seatChooser(session) {
  const name = nameField();
  const { refusal, attempt } = buttonRequests();
  const help = el("p", { class: "field-help", role: "status" });
  const list = el("div", { class: "seat-choices" });
  const choices = keyedList(list, (/** @type {string} */ key) => choice(parseInt(key, 10)));

  /** @param {number} seat */
  function wordsFor(seat) {
    const { info } = session;
    const key = info.seats[seat]?.bot ? "lobby.claim.from_bot" : "lobby.claim.from_absent";
    return say(key, { name: nameOf(info, seat), number: seat + 1 });
  }

  /** @param {number} seat */
  function choice(seat) {
    const attributes = { class: "button", type: "button" };
    const button = el("button", attributes, avatar(session, seat), wordsFor(seat));
    button.addEventListener("click", () =>
      attempt(button, async () => {
        await claim(session.code, seat, name.input.value, session.info.hosting);
        name.remember();
        session.reopen();
        dialog.close();
      }),
    );
    return button;
  }

  function update() {
    const seats = claimable(session.info);
    const advice = !seats.length ? "none" : session.info.hosting ? "help_host" : "help";
    const text = say(`lobby.claim.${advice}`);
    if (help.textContent !== text) help.textContent = text;
    choices.show(seats.map((seat) => `${seat} ${wordsFor(seat)}`));
  }

  const title = say("lobby.claim.take");
  const dialog = dismissibleDialog({ class: "seat-chooser", "aria-label": title });
  const header = el("header", {}, el("h2", {}, title), closeButton(dialog));
  fill(dialog, header, name.element, help, refusal, list);
  update();
  showDialog(dialog);
  return { update };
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
