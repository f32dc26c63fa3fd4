/** A table that is part of an event: a tournament, the daily deal or a challenge. */

import { importOrReload } from "../net/modules.js";
import { seatToken } from "../net/tokens.js";
import { el, set } from "../ui/dom.js";
import { say } from "../ui/phrases.js";
import { refusalLine } from "../ui/widgets.js";

/** @import { Fixture, Frame, TableInfo } from "./screen.js" */

/** @param {TableInfo} info */
export function isHosted({ rated, fixture }) {
  return !(rated || fixture);
}

/** @param {Fixture} fixture */
export function eventPage({ kind, event }) {
  return `${kind}/${event}`;
}

/**
 * Once play at a tournament's table is over, takes its player on to the next round's.
 * @param {TableInfo} info
 */
export async function moveOn({ code, fixture, seat }) {
  const token = seatToken(code);
  if (fixture?.kind !== "tournament" || !fixture.over) return;
  if (seat === null || !token) return;
  const { awaitNextRound } = await importOrReload(import("../net/tournaments.js"));
  awaitNextRound(fixture.event, token);
}

/**
 * A table that the organiser has ended in mid-deal has no end screen to wait at.
 * @param {TableInfo} info
 */
export function leaveIfEnded({ fixture, phase }) {
  if (fixture?.over && phase !== "finished")
    location.replace(new URL(eventPage(fixture), document.baseURI));
}

/**
 * Why nothing moves, if that is the event's doing.
 * @param {TableInfo} info
 * @param {Frame | null} frame
 */
export function holdUpText({ fixture, seat }, frame) {
  if (!fixture || fixture.over) return null;
  if (fixture.sealed && seat === null) return say("evening.fixture.sealed");
  if (fixture.paused) return say("evening.fixture.paused");
  return frame?.paused ? say("evening.fixture.gathering") : null;
}

/**
 * The end screen's way on: the next deal, or the event's page.
 * @param {import("./session.js").Session} session
 * @param {Fixture} fixture
 */
export function afterFixtureDeal(session, fixture) {
  const refusal = refusalLine();
  const line = el("p", { class: "readiness", "aria-live": "polite" });
  const next = el("button", { class: "button primary", type: "button" });
  const attributes = { class: "button primary", href: eventPage(fixture) };
  const onward = el("a", attributes, say(`evening.fixture.${fixture.kind}.onward`));
  next.addEventListener("click", async () => {
    refusal.textContent = (await session.act("rematch")).text;
  });

  function update() {
    const { seat, seats } = session.info;
    const { over, paused, kind } = session.info.fixture ?? fixture;
    const isReady = seat !== null && Boolean(seats[seat]?.ready);
    next.textContent = say(isReady ? "evening.rematch.you_are_ready" : "evening.fixture.next_deal");
    set(next, { hidden: over || paused || seat === null, "aria-disabled": isReady });
    onward.hidden = !over;
    const state = (over && "moves_on") || (paused && "paused") || "deals_by_itself";
    line.textContent =
      kind === "tournament" && seat !== null ? say(`evening.fixture.${state}`) : "";
  }

  return { elements: [refusal, line, next, onward], update };
}
