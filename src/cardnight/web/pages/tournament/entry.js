/** Your own part in a tournament: entering, a partner, the way to your table, and sitting out. */

import { nameField } from "../../lobby/name-field.js";
import { post } from "../../net/api.js";
import { enrol } from "../../net/player.js";
import { keepFor } from "../../net/tournaments.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { action, nameOrNobody, note, panel } from "../players/frame.js";
import { part } from "./parts.js";

/**
 * @import { Entrant, Report } from "../../net/tournaments.js"
 * @import { Send } from "./page.js"
 */

/**
 * @param {Send} send
 * @param {() => Promise<void>} refresh
 * @param {boolean} organises
 */
export function entryPanel(send, refresh, organises) {
  /** @param {Report} report */
  const own = ({ entrants, entrant }) => entrants.find(({ id }) => id === entrant);
  return part(
    (report) => {
      const [you, isOpen] = [own(report), report.round < report.plan.rounds];
      if (!you) return isOpen;
      return [you, isOpen, report.round, report.finished, seatOf(report), partnersFor(report, you)];
    },
    (report) => {
      const you = own(report);
      if (you) return !report.finished && yourPanel(report, you, send);
      return report.round < report.plan.rounds && entryForm(report.code, refresh, organises);
    },
  );
}

/**
 * @param {string} code
 * @param {() => Promise<void>} refresh
 * @param {boolean} organises
 */
function entryForm(code, refresh, organises) {
  const name = nameField();
  const { refusal, attempt } = buttonRequests();
  const kind = organises ? "button" : "button primary";
  const button = el("button", { class: kind }, say("tournaments.entry.enter"));

  async function enter() {
    name.remember();
    // With a player, the games are in My games and count in a season. Without, play goes on.
    await enrol().catch(console.warn);
    const { token } = await post(`api/tournaments/${code}/entrants`, { name: name.input.value });
    keepFor(code, { entrant: token, table: "" });
    await refresh();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, enter);
  }

  return panel(
    say(`tournaments.entry.${organises ? "play_too" : "title"}`),
    el("form", { class: "players-form", onsubmit }, name.element, button),
    refusal,
  );
}

/**
 * @param {Report} report
 * @param {Entrant} you
 * @param {Send} send
 */
function yourPanel(report, you, send) {
  const [seat, path] = [seatOf(report), `/entrants/${you.id}`];
  const isLast = report.round >= report.plan.rounds;
  const waiting = (isLast && "last_round") || (you.sits_out && "sitting_out") || "waiting";
  const toTable = seat && say("tournaments.entry.to_table", { number: seat.number });
  const change = you.sits_out ? "come_back" : "sit_out";
  return panel(
    say("tournaments.entry.you_are_in", { name: nameOrNobody(you.name) }),
    seat
      ? el("a", { class: "button primary", href: `t/${seat.code}` }, toTable)
      : el("p", {}, say(`tournaments.entry.${waiting}`)),
    report.plan.pairs && !isLast && partnerChoice(report, you, send),
    !isLast &&
      (report.round
        ? action(say(`tournaments.entry.${change}`), () =>
            send("PATCH", path, { sits_out: !you.sits_out }),
          )
        : action(say("tournaments.entry.withdraw"), () => send("DELETE", path))),
  );
}

/**
 * @param {Report} report
 * @param {Entrant} you
 * @param {Send} send
 */
function partnerChoice(report, you, send) {
  const { partner, free } = partnersFor(report, you);
  const buttons = free.map(({ id, name }) =>
    action(say("tournaments.entry.partner_with", { name: nameOrNobody(name) }), () =>
      send("PATCH", `/entrants/${you.id}`, { partner: id }),
    ),
  );
  return [
    partner
      ? el("p", {}, say("tournaments.entry.partner", { name: nameOrNobody(partner.name) }))
      : !report.round && note(say("tournaments.entry.no_partner")),
    buttons.length > 0 && el("div", { class: "players-row" }, buttons),
  ];
}

/**
 * People choose for themselves until the first round.
 * @param {Report} report
 * @param {Entrant} you
 */
function partnersFor({ entrants, plan, round }, you) {
  const mayChoose = plan.pairs && !round;
  return {
    partner: entrants.find(({ id }) => id === you.partner),
    free: entrants.filter(({ id, partner }) => mayChoose && id !== you.id && partner === null),
  };
}

/** @param {Report} report */
function seatOf({ table, tables }) {
  const index = tables.findIndex(({ code, done }) => code === table?.code && !done);
  return index < 0 ? null : { code: tables[index].code, number: index + 1 };
}
