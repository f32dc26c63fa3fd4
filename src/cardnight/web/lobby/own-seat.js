/** Your own place in the lobby: sitting down, changing your name, and leaving. */

import { sit } from "../net/api.js";
import { offers } from "../net/features.js";
import { isTableWindow, seatToken, setTableWindow } from "../net/tokens.js";
import { actOrThrow, leaveSeat } from "../table/commands.js";
import { buttonRequests } from "../ui/button-requests.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { forget, loadText, saveText } from "../ui/storage.js";
import { textButton } from "../ui/widgets.js";
import { nameField } from "./name-field.js";

/** @typedef {import("../table/session.js").Session} Session */

/**
 * Whether this window shows the table to the room, and does not sit.
 * @param {Session} session
 */
export function isSharedScreen({ code, info }) {
  const chosen = info.hosting && loadText(`shared.${code}`) !== null;
  return info.seat === null && (chosen || isTableWindow(code));
}

/**
 * @param {Session} session
 * @param {() => void} redraw
 */
export function ownSeat(session, redraw) {
  const { code } = session;
  const name = nameField();
  const { refusal, attempt } = buttonRequests();
  const submit = el("button", { class: "button primary" });
  const form = el("form", { onsubmit }, name.element, submit);
  const note = el("p", { class: "you-note" });
  let renaming = false;

  const rename = textButton(say("lobby.you.rename"), () => {
    renaming = true;
    name.input.value = session.info.seats[session.info.seat ?? -1]?.name ?? "";
    redraw();
    name.input.select();
  });
  const leave = textButton(say("lobby.you.leave"), () => attempt(leave, () => leaveSeat(session)));
  const share = textButton(say("lobby.you.share_screen"), () => {
    saveText(`shared.${code}`, "yes");
    setTableWindow(code, true);
    redraw();
    play.focus();
  });
  const play = textButton(say("lobby.you.play_here"), () => {
    forget(`shared.${code}`);
    setTableWindow(code, false);
    if (seatToken(code)) session.reopen();
    redraw();
    name.input.focus();
  });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!sitting) attempt(submit, session.info.seat === null ? sitDown : saveName);
  }

  // From the server's yes until the new socket tells of it, a second tap would take a second seat.
  let sitting = false;

  async function sitDown() {
    await sit(code, name.input.value);
    sitting = true;
    name.remember();
    session.reopen();
  }

  async function saveName() {
    await actOrThrow(session, "rename", { name: name.input.value });
    name.remember();
    renaming = false;
    redraw();
    rename.focus();
  }

  function update() {
    const { seat, seats, hosting, claiming } = session.info;
    const [seated, shared] = [seat !== null, isSharedScreen(session)];
    const standing = !seated && !shared && claiming === null;
    const hadFocus = form.contains(document.activeElement);
    sitting &&= !seated;
    renaming &&= seated;
    form.hidden = !renaming && !(standing && seats.includes(null));
    submit.textContent = say(seated ? "lobby.you.save" : "lobby.you.sit");
    note.hidden = !standing || !form.hidden;
    note.textContent = say(hosting ? "lobby.you.make_room" : "table.refusal.table_full");
    rename.hidden = !seated || renaming;
    leave.hidden = !(seated && offers("friends"));
    share.hidden = !hosting || !standing;
    play.hidden = !shared;
    if (hadFocus && form.hidden) rename.focus();
  }

  const links = el("div", { class: "you-links" }, rename, leave, share, play);
  return { element: el("div", { class: "you" }, form, note, refusal, links), update };
}
