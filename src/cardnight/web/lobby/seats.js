/** Who sits where. A host arranges the seats, and starts. */

import { actOrThrow, gameOf, liveChanges } from "../table/commands.js";
import { nameOf } from "../table/names.js";
import { loadScreen } from "../table/screen.js";
import { buttonRequests } from "../ui/button-requests.js";
import { el, fill } from "../ui/dom.js";
import { keyedList } from "../ui/keyed-list.js";
import { say } from "../ui/phrases.js";
import { matchState } from "./match.js";
import { DEFAULT_LEVEL, playersField } from "./options.js";
import { seatRow } from "./seat-row.js";

/** @param {import("../table/session.js").Session} session */
export function seats(session) {
  const list = el("ol", { class: "places" });
  const hint = el("p", { class: "field-help", role: "status" });
  const count = el("div", { onchange: setCount });
  const {
    refusal,
    send,
    update: showCount,
  } = liveChanges(session, () => players?.show(session.info.players));
  const match = matchState(session);
  const starting = buttonRequests();
  const button = { class: "button", type: "button" };
  const bots = el("button", button, say("lobby.seats.fill"));
  const start = el("button", button, say("lobby.seats.start"));
  const actions = el("div", { class: "lobby-actions" }, starting.refusal, bots, start);
  bots.addEventListener("click", () => starting.attempt(bots, fillWithBots));
  start.addEventListener("click", () =>
    starting.attempt(start, () => actOrThrow(session, "start")),
  );

  /** @type {ReturnType<typeof seatRow>[]} */
  const rows = [];
  const places = keyedList(list, (/** @type {number} */ seat) => {
    rows[seat] = seatRow(session, seat, host);
    return rows[seat].element;
  });
  /** @type {ReturnType<typeof playersField> | undefined} */
  let players;
  /** @type {import("../table/screen.js").ScreenModule["teamOf"]} */
  let teamOf;
  /** @type {number | null} */
  let moving = null;
  let game = "";

  /** @type {import("./seat-row.js").Arranging} */
  const host = {
    addBot: (seat, level = DEFAULT_LEVEL) => send("add_bot", { seat, level }),
    remove: (seat) => send("remove", { seat }),
    move(seat) {
      if (moving !== null && moving !== seat) send("swap", { seat: moving, other: seat });
      moving = moving === null ? seat : null;
      update();
    },
  };

  function setCount() {
    send("configure", { game, players: players?.value(), rules: session.info.rules });
  }

  async function fillWithBots() {
    const free = session.info.seats.filter((sitter) => !sitter);
    await Promise.all(free.map(() => actOrThrow(session, "add_bot", { level: DEFAULT_LEVEL })));
    start.focus();
  }

  async function changeGame() {
    const { name } = gameOf(session);
    game = name;
    teamOf = undefined;
    players = playersField(gameOf(session), session.info.players);
    fill(count, players.element);
    // The table page reports a screen that cannot be fetched.
    const screen = await loadScreen(name).catch(() => null);
    if (game !== name) return;
    teamOf = screen?.teamOf;
    update();
  }

  function update() {
    const { info } = session;
    if (info.game !== game) changeGame();
    if (!info.hosting || !info.seats[moving ?? -1]) moving = null;
    const numbers = [...info.seats.keys()];
    places.show(numbers);
    for (const seat of numbers) rows[seat].update(teamOf?.(info, seat), moving);
    const advice = info.hosting && teamOf ? say("lobby.seats.teams") : "";
    const text =
      moving === null ? advice : say("lobby.seats.moving", { name: nameOf(info, moving) });
    if (hint.textContent !== text) hint.textContent = text;
    count.hidden = actions.hidden = !info.hosting;
    bots.hidden = !info.seats.includes(null);
    start.classList.toggle("primary", bots.hidden);
    if (bots.hidden) starting.refusal.textContent = "";
    match.update();
    showCount();
  }

  list.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && moving !== null) host.move(moving);
  });
  return {
    element: el("div", { class: "seating" }, count, refusal, list, hint, match.element, actions),
    update,
  };
}
