/** A tournament's page, for a visitor, an entrant and the organiser, who may be an entrant too. */

import { invite } from "../../lobby/invite.js";
import { ask, explain } from "../../net/api.js";
import { readCode } from "../../net/links.js";
import { follow, getTournament, goToNewTable, keepFor, keptFor } from "../../net/tournaments.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { refusalLine } from "../../ui/widgets.js";
import { note, panel, showFrame } from "../players/frame.js";
import { podium, standings, tables } from "./boards.js";
import { entryPanel } from "./entry.js";
import { showNewTournament } from "./new.js";
import { entrantDialog, organiserTools, roundControls, tableButton } from "./organiser.js";
import { loadTournamentPage, part, planText, stateText, titleOf } from "./parts.js";
import { showTv } from "./tv.js";

/**
 * @import { Catalogue } from "../../net/api.js"
 * @import { Report } from "../../net/tournaments.js"
 *
 * @typedef {(method: string, path: string, body?: object) => Promise<any>} Send
 *   Asks something of the tournament, and then brings the page up to date.
 */

/**
 * @param {string} typed
 * @param {Catalogue} catalogue
 */
export async function showTournament(typed, catalogue) {
  await loadTournamentPage();
  if (!typed) return showNewTournament(catalogue);
  const code = readCode(`/tournament/${typed}`);
  await takeTokenFromLink(code);
  const first = await getTournament(code).catch((error) => explain(error));
  if (typeof first === "string")
    return showFrame(say("evening.fixture.tournament.name"), async () => [refusalLine(first)]);

  const isTv = new URLSearchParams(location.search).has("tv");
  const trouble = refusalLine();
  const show = isTv
    ? showTv(first, catalogue, trouble)
    : await showPage(first, catalogue, trouble, () => refresh());
  show(first);
  const refresh = follow(
    code,
    (report) => {
      trouble.textContent = "";
      keepAwake(!report.finished);
      show(report);
    },
    (error) => {
      trouble.textContent = explain(error);
    },
  );
}

/**
 * A token that opens nothing must not oust one that does.
 * @param {string} code
 */
async function takeTokenFromLink(code) {
  const token = location.hash.match(/#token=([\w-]+)/)?.[1];
  history.replaceState(history.state, "", `tournament/${code}${location.search}`);
  addEventListener("hashchange", () => location.reload());
  const report = token ? await getTournament(code, token).catch(() => null) : null;
  if (report?.organising) keepFor(code, { organiser: token });
  else if (report?.entrant) keepFor(code, { entrant: token, table: "" });
}

/**
 * @param {Report} first
 * @param {Catalogue} catalogue
 * @param {HTMLElement} trouble
 * @param {() => Promise<void>} refresh
 */
async function showPage(first, catalogue, trouble, refresh) {
  const { code } = first;
  /** @type {(role: "organiser" | "entrant") => Send} */
  const sendAs = (role) => (method, path, body) =>
    ask(method, `api/tournaments/${code}${path}`, body, keptFor(code)[role]).finally(refresh);
  const send = keptFor(code).organiser ? sendAs("organiser") : null;
  let latest = first;

  const state = el("p", { class: "tournament-state", role: "status" });
  const plan = note("");
  const qr = send && invite({ code }, { kind: "tournaments" });
  const ranking = part(
    (report) => [report.standings, report.entrants, report.entrant, report.round],
    (report) => standings(report, send && ((line) => entrantDialog(latest, line, send))),
  );
  const inPlay = part(
    (report) => [report.playing, report.tables, report.entrants],
    (report) => report.playing && tables(report, send && ((each) => tableButton(each, send))),
  );
  const parts = [
    part((report) => [report.finished, report.finished && report.standings], podium),
    send && roundControls(send),
    part(
      (report) => report.round > 0,
      (report) =>
        qr &&
        !report.round &&
        panel(say("tournaments.invite"), qr, note(say("tournaments.tv_help"))),
    ),
    entryPanel(sendAs("entrant"), refresh, Boolean(send)),
    ...(send ? [inPlay, ranking] : [ranking, inPlay]),
    part(
      (report) => [report.round, report.playing, report.plan.rounds],
      (report) => [
        qr && report.round > 0 && report.round < report.plan.rounds && latecomers(qr),
        panel(say("tournaments.more"), links(report), send && organiserTools(report, send)),
      ],
    ),
  ].filter((each) => each !== null);
  const elements = parts.map(({ element }) => element);
  await showFrame(titleOf(first.plan), async () => [
    el("div", {}, state, plan),
    trouble,
    ...elements,
  ]);

  /** @param {Report} report */
  return (report) => {
    latest = report;
    if (state.textContent !== stateText(report)) state.textContent = stateText(report);
    plan.textContent = planText(report.plan, catalogue);
    for (const { update } of parts) update(report);
    goToNewTable(report);
  };
}

/** @param {HTMLElement} qr */
function latecomers(qr) {
  const summary = el("summary", {}, say("tournaments.latecomers"));
  return el("details", { class: "players-panel tournament-fold" }, summary, qr);
}

/** @param {Report} report */
function links({ code, season, plan, round }) {
  const tv = { class: "button", href: `tournament/${code}?tv` };
  const csv = { class: "button", href: `api/tournaments/${code}/standings.csv`, download: true };
  const ladder = say("tournaments.season.link", { name: plan.season ?? "" });
  return el(
    "div",
    { class: "players-row" },
    el("a", tv, say("tournaments.tv")),
    round > 0 && el("a", csv, say("tournaments.download")),
    season && el("a", { class: "button", href: `season/${season}` }, ladder),
  );
}
