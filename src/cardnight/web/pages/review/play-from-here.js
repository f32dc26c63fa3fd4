/** "Try it from here": a real table that plays on from a record, against bots. */

import { explain, post } from "../../net/api.js";
import { startDeal } from "../../net/start.js";
import { keepToken } from "../../net/tokens.js";
import { el, set } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";

/**
 * @typedef {{game: import("../../table/screen.js").GameInfo, players: number, record: string}} Source
 * @typedef {{step: number, seat: number}} Position
 */

/**
 * @param {Source} source
 * @param {Position} position
 */
export function tryButton(source, position) {
  const refusal = el("span", { class: "review-refusal", role: "alert" });
  const button = el("button", { class: "button primary", type: "button" }, say("review.try"));
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    set(button, { "aria-disabled": true });
    refusal.textContent = "";
    try {
      location.assign(`t/${await tableAt(source, position)}`);
    } catch (error) {
      refusal.textContent = explain(error);
      set(button, { "aria-disabled": null });
    }
  });
  // The browser may bring this page back just as it was left.
  addEventListener("pageshow", () => set(button, { "aria-disabled": null }));
  return el("span", { class: "review-try" }, button, refusal);
}

/**
 * @param {Source} source
 * @param {Position} position
 */
async function tableAt({ game, players, record }, { step, seat }) {
  const wanted = { game: game.name, record, after: step };
  const { code, host_token: host } = await post("api/tables", wanted);
  // In a race, the strongest bot would leave no time to look.
  const bot = game.real_time ? "easy" : "strong";
  let own = "";
  // One at a time, since each takes the first free seat.
  for (let each = 0; each < players; each++) {
    const { token } = await post(`api/tables/${code}/seats`, each === seat ? {} : { bot }, host);
    own = token ?? own;
  }
  keepToken(code, own);
  await startDeal(code, [own]);
  return code;
}
