/** What stands round the viewer on the replay page: the bar, the deal's proof, and the download. */

import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say, word } from "../../ui/phrases.js";

/** @import { Replay } from "./replay.js" */

/**
 * @param {Replay} replay
 * @param {{href: string, download: string}} file
 * @param {string} path  Of the page that asks for another file.
 * @param {string} tag
 * @param {string} another  That link's label.
 */
export function recordBar({ game, from_setup, date }, file, path, tag, another) {
  const tags = [tag, date && dayOf(date), from_setup && say("web.table.from_setup")];
  return el(
    "header",
    { class: "bar" },
    tool("back", say("web.table.all_games"), { href: "./" }),
    el(
      "div",
      { class: "bar-heading" },
      el("h1", {}, say(`${game}.title`)),
      el("div", { class: "bar-tags" }, tags.filter(Boolean).join(" · ")),
    ),
    tool("folder", another, { href: path }),
    tool("download", say("replay.download"), file),
  );
}

/** @param {string} date  ISO 8601. With no time of day, it is the same day everywhere. */
function dayOf(date) {
  const moment = new Date(date.includes("T") ? date : `${date}T12:00`);
  return moment.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
}

/** @param {Replay} replay */
export function proofPanel({ verified, verdict, commitment }) {
  const grade = verified === null ? "none" : verified ? "holds" : "fails";
  return el(
    "details",
    { class: "replay-proof", "data-verdict": grade, open: grade === "fails" },
    el(
      "summary",
      {},
      say(`replay.proof.${grade}.title`),
      verified && [icon("tick"), el("small", {}, " ", say("replay.proof.holds.scope"))],
    ),
    el("p", {}, grade === "fails" ? word(verdict) : say(`replay.proof.${grade}.about`)),
    verified && el("p", {}, say("replay.proof.holds.limits")),
    commitment && el("p", {}, say("replay.proof.commitment"), " ", el("code", {}, commitment)),
  );
}

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {Record<string, string>} link
 */
function tool(picture, label, link) {
  const attributes = { class: "button quiet bar-icon", "aria-label": label, title: label };
  return el("a", { ...attributes, ...link }, icon(picture));
}
