/** The judge's page for Thirteen. */

import { gameNamed } from "../../net/api.js";
import { judgePage } from "../../pages/judge/page.js";

const BEARING_ON_A_PLAY = ["bombs", "twos_in_runs", "pass_locks_out", "open_with_lowest"];
const LOWEST_FIRST = [..."3456789TJQKA2"].flatMap((rank) => [..."SCDH"].map((suit) => rank + suit));

/**
 * @param {string} _
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export function showJudge(_, { games }) {
  return judgePage(gameNamed(games, "thirteen"), BEARING_ON_A_PLAY, LOWEST_FIRST);
}
