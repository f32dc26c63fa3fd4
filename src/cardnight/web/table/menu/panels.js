/** The menu's smaller panels. */

import { explain, getInvite, openTable } from "../../net/api.js";
import { importOrReload } from "../../net/modules.js";
import { forgetSeat, hostToken, tokenFor } from "../../net/tokens.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el, fill } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { linkBox } from "../../ui/link-box.js";
import { say } from "../../ui/phrases.js";
import { refusalLine, textButton } from "../../ui/widgets.js";
import { gameOf } from "../commands.js";
import { ledger } from "../ending/ledger.js";
import { finishedDeals, recordLinks } from "../record-links.js";

/** @import { Session } from "../session.js" */

/**
 * This deal's moves, in the words of the game's screen, and its payments once it is over.
 * @param {import("../play.js").Play} play
 */
export function historyPanel(play) {
  const list = el("ol", { class: "history" });
  const payments = el("div", { class: "history-payments" });
  const order = el("p", { class: "menu-note" }, say("evening.history.order"));
  /** @type {unknown} */
  let askedAt;

  async function update() {
    if (askedAt === play.frame) return;
    askedAt = play.frame;
    const rows = (await play.history()).map((text, move) => {
      const number = el("span", {}, move || say("evening.history.opening"));
      return text && el("li", {}, number, el("p", {}, text));
    });
    fill(list, rows.reverse());
    const outcome = play.frame?.narration.outcome;
    fill(payments, outcome && play.stage && ledger(play.stage.table, outcome.ledger));
  }

  return { element: el("div", {}, payments, order, list), update };
}

/**
 * The rules in force. The book itself is fetched when it is first opened.
 * @param {Session} session
 */
export function rulesPanel(session) {
  const element = el("div");
  /** @type {ReturnType<typeof import("../../pages/rules/book.js").rulebook> | undefined} */
  let book;

  function update() {
    book?.show(gameOf(session), session.info.players, session.info.rules);
  }

  async function open() {
    const { loadBook, rulebook } = await importOrReload(import("../../pages/rules/book.js"));
    await loadBook();
    book = rulebook("h3");
    fill(element, book.element);
    update();
  }

  open().catch((error) => {
    fill(element, refusalLine(explain(error)));
  });
  return { element, update };
}

/**
 * Moves a seat to another device, by a link whose fragment holds the seat's token.
 * @param {Session} session
 */
export function transferPanel({ code }) {
  const { refusal, attempt } = buttonRequests();
  const show = textButton(say("lobby.transfer.show"));
  const warning = el("p", {}, say("lobby.transfer.warning"));
  const element = el("div", { class: "transfer" }, warning, show, refusal);

  async function reveal() {
    const { url, reachable } = await getInvite(code);
    const box = linkBox(say("lobby.transfer.link"), `${url}#seat=${tokenFor(code)}`);
    const hint = !reachable && el("p", { class: "invite-hint" }, say("lobby.invite.use_lan"));
    fill(element, warning, hint, box);
    box.querySelector("button")?.focus();
  }

  show.addEventListener("click", () => attempt(show, reveal));
  return element;
}

/**
 * Opens another table with this one's game, rules and settings.
 * @param {Session} session
 */
export function copyPanel(session) {
  const { refusal, attempt } = buttonRequests();
  const open = textButton(say("lobby.copy.open"), () =>
    attempt(open, async () => {
      const { game, players, rules, house } = session.info;
      const code = await openTable({ game, players, rules, house });
      location.assign(new URL(`t/${code}`, document.baseURI));
    }),
  );
  open.classList.add("primary");
  const help = el("p", {}, say("lobby.copy.help"));
  return { element: el("div", { class: "transfer" }, help, open, refusal) };
}

/** @param {Session} session */
export function leavePanel(session) {
  const refusal = refusalLine();
  const onclick = async () => {
    const { ok, text } = await session.act("leave");
    refusal.textContent = text;
    if (!ok) return;
    forgetSeat(session.code);
    location.assign(document.baseURI);
  };
  const attributes = { class: "button primary", type: "button", onclick };
  const element = el(
    "div",
    { class: "leaving" },
    el("p", {}, say(`evening.leave.${leaveWarning(session)}`)),
    el("button", attributes, say("evening.leave.confirm")),
    refusal,
  );
  return { element };
}

/** @param {Session} session */
function leaveWarning({ code, info }) {
  if (info.rated) return "warning_rated";
  if (info.phase === "lobby") return "warning_lobby";
  if (hostToken(code)) return "warning_host";
  const isAlone = info.seats.every((sitter, seat) => seat === info.seat || sitter?.bot);
  return isAlone ? "warning_alone" : "warning";
}

/**
 * The finished deals, the latest first. A replay opens in a tab of its own, since play may be on.
 * @param {Session} session
 */
export function dealsPanel(session) {
  const element = el("ul", { class: "roll deals" });

  /** @param {number} deal */
  function row(deal) {
    const name = el("span", { class: "roll-who" }, say("fairness.record.deal", { deal }));
    return el("li", {}, name, recordLinks(session.code, deal, "_blank", session.info));
  }

  const rows = keyedList(element, row);

  function update() {
    const count = finishedDeals(session.info);
    rows.show(Array.from({ length: count }, (_, age) => count - age));
  }

  return { element, update };
}
