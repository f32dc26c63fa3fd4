/** The end screen of a rated game: what it did to your rating, and the way to another. */

import { request } from "../../net/api.js";
import { currentPlayer } from "../../net/player.js";
import { seatToken } from "../../net/tokens.js";
import { searchLink } from "../../pages/find/link.js";
import { el } from "../../ui/dom.js";
import { say, signedText } from "../../ui/phrases.js";

/** @param {import("../session.js").Session} session */
export function afterRatedGame({ code, info }) {
  const line = el("p", { class: "readiness", "aria-live": "polite" });
  const again = searchLink(info.game, "button primary", say("players.find_another"));

  async function showRating() {
    if (!(await currentPlayer())) return;
    /** @type {{games: import("../../pages/players/games.js").PlayedGame[]}} */
    const { games } = await request("api/players/me/games");
    const { rating, gain } = games.find((game) => game.code === code) ?? {};
    if (rating)
      line.textContent = say("players.new_rating", { rating, gain: signedText(gain ?? 0) });
  }

  if (seatToken(code)) showRating().catch(console.warn);
  return { elements: [line, again], update() {} };
}
