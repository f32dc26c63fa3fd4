/**
 * What the daily deal's page and a challenge's share.
 *
 * @typedef {object} Try
 * @property {string} event
 * @property {string} game
 * @property {import("./scores.js").Score | null} score
 * @property {string | null} code  Until its table is deleted.
 * @property {number} played
 * @property {import("./scores.js").AgainstPar | null} [against_par]
 *
 * @typedef {{url: string, reachable: boolean}} Link
 */

import { ask, loadPhrases } from "../../net/api.js";
import { enrol } from "../../net/player.js";
import { keepToken } from "../../net/tokens.js";
import { loadStylesheet } from "../../ui/stylesheets.js";
import { action, loadFrame } from "../players/frame.js";

export function loadDailyFrame() {
  return Promise.all([
    loadFrame(),
    loadPhrases("daily"),
    loadStylesheet("lobby/invite.css"),
    loadStylesheet("pages/daily/style.css"),
  ]);
}

/**
 * A button that leads to this player's table, which is made if there is none.
 * @param {string} label
 * @param {string} route
 * @param {boolean} [isPrimary]
 */
export function tableButton(label, route, isPrimary = true) {
  const element = action(label, async () => {
    await enrol();
    const { code, token } = await ask("POST", route);
    keepToken(code, token);
    location.assign(new URL(`t/${code}`, document.baseURI));
  });
  element.querySelector("button")?.classList.toggle("primary", isPrimary);
  return element;
}
