/** A finished review, round the replay viewer. */

import { nameOf as nameAt } from "../../table/names.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { proofPanel, recordBar } from "../replay/about.js";
import { sourceOf } from "../replay/replay.js";
import { viewer } from "../replay/viewer.js";
import { certainWinOf, momentsOf } from "./moments.js";
import { reviewPanel } from "./panel.js";
import { tryButton } from "./play-from-here.js";

/**
 * @param {import("../replay/replay.js").Replay} replay
 * @param {import("./findings.js").Reviewed} reviewed
 * @param {import("../../table/screen.js").GameInfo} game
 * @param {number | null} seat  The reader's own, if they played.
 * @param {{href: string, download: string}} file
 */
export async function reviewView(replay, reviewed, game, seat, file) {
  const { review, record, mistakes_kept: count } = reviewed;
  const { info } = sourceOf(replay, game);
  const nameOf = (/** @type {number} */ each) => nameAt(info, each);
  const source = { game, players: replay.players.length, record };
  const moments = momentsOf(review, nameOf);
  const tries = new Map(moments.map((moment) => [moment, tryButton(source, moment)]));
  const panel = reviewPanel(review, {
    moments,
    nameOf,
    seat,
    goTo,
    tryButton: (moment) => tryButton(source, moment),
  });

  if (count) {
    const link = { class: "button review-practise", href: `puzzles/${game.name}?mode=mistakes` };
    panel.element.append(el("a", link, say("puzzles.mistakes.practise", { count })));
  }
  if (replay.verified === false) panel.element.prepend(proofPanel(replay));

  // Where seats play as colours, a line in another colour would mislead.
  for (const [each, team] of (replay.steps[0].view.teams ?? []).entries())
    panel.element.style.setProperty(`--seat-${each}`, `var(--${team})`);

  /** @param {number} step */
  function goTo(step) {
    shown.goTo(step);
    shown.element.querySelector(".replay-table")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  function commentary(step) {
    const here = moments.filter((moment) => moment.step === step);
    const moment = here.find((each) => each.seat === seat) ?? here[0];
    return moment ? el("span", {}, moment.comment, " ", tries.get(moment)) : null;
  }

  const notes = new Map(
    review.kind === "turns"
      ? moments.map(({ step, kind }) => [step + 1, say(`review.kind.${kind}`)])
      : [],
  );
  for (const line of review.graph) {
    const number = review.kind === "turns" && certainWinOf(review, line.seat);
    if (number) notes.set(number, say("review.kind.found_certain_win"));
  }
  const options = { game, parent: document.body, panel: panel.element, commentary, notes };
  const shown = await viewer(replay, { ...options, onStep: panel.show });
  const bar = recordBar(replay, file, "review", say("review.tag"), say("review.open.title"));
  bar.classList.add("felt");
  shown.element.classList.add("review");
  shown.element.prepend(bar);
  const worst = moments.find((each) => each.listed && (seat === null || each.seat === seat));
  if (worst) shown.goTo(worst.step);
  return shown;
}
