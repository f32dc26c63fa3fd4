/** The organiser's controls: rounds, stuck tables, and each entrant. */

import { getInvite, Refusal } from "../../net/api.js";
import { keptFor } from "../../net/tournaments.js";
import { buttonRequests } from "../../ui/button-requests.js";
import { el, fill } from "../../ui/dom.js";
import { textField } from "../../ui/fields.js";
import { linkBox } from "../../ui/link-box.js";
import { say } from "../../ui/phrases.js";
import { closeButton, dismissibleDialog, showDialog } from "../../ui/widgets.js";
import { action, nameOrNobody, note, weightyAction } from "../players/frame.js";
import { part } from "./parts.js";

/**
 * @import { Entrant, Report, RoundTable, Standing } from "../../net/tournaments.js"
 * @import { Send } from "./page.js"
 */

/**
 * The one thing that there is to do next.
 * @param {Send} send
 */
export function roundControls(send) {
  /** @param {Report} report */
  const countOf = ({ entrants }) => entrants.filter((each) => !each.sits_out).length;
  return part(
    (report) => [report.round, report.playing, report.paused, report.finished, countOf(report)],
    (report) => {
      const { round, playing, paused, finished } = report;
      const count = countOf(report);
      if (finished) return null;
      if (!playing && count < 2) return el("p", {}, say("tournaments.organiser.two_needed"));
      const control = playing
        ? action(say(`tournaments.organiser.${paused ? "resume" : "pause"}`), () =>
            send("PATCH", "", { paused: !paused }),
          )
        : action(say("tournaments.organiser.start", { round: round + 1, players: count }), () =>
            send("POST", "/start"),
          );
      control.classList.add("tournament-next");
      control.querySelector("button")?.classList.toggle("primary", paused || !playing);
      return control;
    },
  );
}

/**
 * @param {RoundTable} table
 * @param {Send} send
 */
export function tableButton({ code }, send) {
  const label = say("tournaments.organiser.end_table");
  const words = { warning: say("tournaments.organiser.end_table_warning"), confirm: label };
  return weightyAction(label, words, () => send("POST", `/tables/${code}/end`));
}

/**
 * @param {Report} report
 * @param {Send} send
 */
export function organiserTools({ code, round, playing, plan: { rounds } }, send) {
  const finish = say(`tournaments.organiser.${playing ? "make_last" : "finish"}`);
  const words = {
    warning: say("tournaments.organiser.finish_warning", { round }),
    confirm: finish,
  };
  return [
    el(
      "div",
      { class: "players-row" },
      round > 0 &&
        round < rounds &&
        weightyAction(finish, words, () => send("PATCH", "", { rounds: round })),
      round === rounds &&
        action(say("tournaments.organiser.add_round"), () =>
          send("PATCH", "", { rounds: rounds + 1 }),
        ),
    ),
    privateLink(code, "other_device", async () => keptFor(code).organiser),
  ];
}

/**
 * @param {Report} report
 * @param {Standing} line
 * @param {Send} send
 */
export function entrantDialog({ code, entrants, round, finished }, line, send) {
  const title = nameOrNobody(line.name);
  const dialog = dismissibleDialog({ class: "options tournament-dialog", "aria-label": title });
  const members = entrants.filter(({ id }) => line.entrants.includes(id));
  /** @type {Send} */
  const sendAndClose = (...request) => send(...request).then(() => dialog.close());

  /** @param {Entrant} entrant */
  function controls({ id, name, sits_out: sitsOut }) {
    const path = `/entrants/${id}`;
    const newToken = async () => (await send("POST", `${path}/token`)).token;
    const seating = round
      ? action(say(`tournaments.organiser.${sitsOut ? "bring_back" : "sit_out"}`), () =>
          sendAndClose("PATCH", path, { sits_out: !sitsOut }),
        )
      : action(say("tournaments.organiser.remove"), () => sendAndClose("DELETE", path));
    const heading = members.length > 1 && el("h3", {}, nameOrNobody(name));
    return [heading, seating, privateLink(code, "new_phone", newToken)];
  }

  const header = el("header", {}, el("h2", {}, title), closeButton(dialog));
  const corrected = members.find((each) => each.correction) ?? members[0];
  const fields = el(
    "div",
    { class: "fields" },
    round > 0 && correctionForm(corrected, sendAndClose),
    !finished && members.flatMap(controls),
  );
  showDialog(fill(dialog, header, fields));
}

/**
 * @param {Entrant} entrant
 * @param {Send} send
 */
function correctionForm({ id, correction, reason }, send) {
  // A phone's keypad for numbers has no minus sign.
  const points = textField(say("tournaments.correction.points"), { value: correction || "" });
  const why = textField(say("tournaments.correction.reason"), { value: reason, dir: "auto" });
  const { refusal, attempt } = buttonRequests();
  const button = el("button", { class: "button primary" }, say("tournaments.correction.save"));

  async function save() {
    const typed = Number(
      points.input.value.normalize("NFKC").replace(/[−–]/, "-").replace(/\s/g, ""),
    );
    if (!Number.isInteger(typed)) throw new Refusal(say("tournaments.correction.not_whole"));
    await send("PATCH", `/entrants/${id}`, { correction: typed, reason: why.input.value });
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(button, save);
  }

  const help = note(say("tournaments.correction.help"));
  const attributes = { class: "tournament-form", onsubmit };
  return el("form", attributes, points.element, why.element, help, button, refusal);
}

/**
 * A button that gives way to a link with a token in it.
 * @param {string} code
 * @param {string} name
 * @param {() => Promise<string | undefined>} getToken
 */
function privateLink(code, name, getToken) {
  const label = say(`tournaments.organiser.${name}`);
  const element = action(label, async () => {
    const { url } = await getInvite(code, "tournaments");
    const box = linkBox(label, `${url}#token=${await getToken()}`);
    fill(element, note(say(`tournaments.organiser.${name}_help`)), box);
  });
  return element;
}
