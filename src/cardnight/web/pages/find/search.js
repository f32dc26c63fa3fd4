/** A place in the queue for a rated game, held until it is seated or given up. */

import { ask, post, Refusal } from "../../net/api.js";
import { oneAtATime } from "../../net/in-turn.js";
import { enrol } from "../../net/player.js";
import { keepToken } from "../../net/tokens.js";

const ASK_EVERY = 500;
const FINAL = ["no_such_ticket", "no_player"];

/**
 * `ended` gives the table's code, or null after `cancel`. It rejects if the place is refused or lost.
 * @param {string} game
 * @param {boolean} wantsBots
 * @param {(seconds: number) => void} countDown  To the coming of the bots.
 */
export function search(game, wantsBots, countDown) {
  /** @type {string | null} Its route. */
  let ticket = null;
  /** @type {string | null} */
  let code = null;
  let botsAt = 0;
  // So that each request is about the ticket that stands.
  const inTurn = oneAtATime();

  /** @param {boolean} bots */
  async function takeTicket(bots) {
    await enrol();
    const { ticket: id, seconds } = await post("api/pairings", { game, bots });
    ticket = `api/pairings/${id}`;
    botsAt = performance.now() + 1000 * seconds;
  }

  /** @param {"GET" | "DELETE"} method */
  async function askAbout(method) {
    if (!ticket) return;
    const seat = await ask(method, ticket);
    code = seat.code;
    if (code) keepToken(code, seat.token);
    if (code || method === "DELETE") ticket = null;
  }

  async function wait() {
    await inTurn(() => takeTicket(wantsBots));
    while (ticket) {
      countDown(Math.ceil((botsAt - performance.now()) / 1000));
      // An outage is waited out.
      await inTurn(() => askAbout("GET")).catch((error) => {
        if (error instanceof Refusal && FINAL.includes(error.code ?? "")) throw error;
      });
      if (ticket) await new Promise((resume) => setTimeout(resume, ASK_EVERY));
    }
    return code;
  }

  addEventListener("pagehide", () => {
    if (ticket) fetch(ticket, { method: "DELETE", keepalive: true }).catch(() => {});
  });
  return {
    ended: wait(),
    takeBots: () => inTurn(async () => (ticket ? takeTicket(true) : undefined)),
    cancel: () => inTurn(() => askAbout("DELETE")),
  };
}
