/** Tells a player who is looking elsewhere that it is their turn. */

import { setting } from "../settings/settings.js";
import { say } from "../ui/phrases.js";
import { sound } from "../ui/sounds.js";

const BUZZ = [60, 70, 60];

let wasMyTurn = false;
let titles = { plain: "", alerting: "" };

/**
 * Call it as often as you like: it chimes only when the turn arrives.
 * @param {boolean} isMyTurn
 */
export function alertTurn(isMyTurn) {
  markTitle(isMyTurn);
  if (isMyTurn && !wasMyTurn) {
    sound("turn");
    // Asking before a first gesture is an error in the console.
    if (setting("sound") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }
  wasMyTurn = isMyTurn;
}

/**
 * A move is heard as it happens. So is a win, by the winners and by those who watch.
 * @param {import("./screen.js").Frame} frame
 */
export function soundFrame({ fresh, result, view }) {
  if (!fresh) return;
  sound(result?.winners.some((seat) => view.seat === null || seat === view.seat) ? "win" : "card");
}

/** @param {boolean} isMyTurn */
function markTitle(isMyTurn) {
  const plain = document.title === titles.alerting ? titles.plain : document.title;
  titles = { plain, alerting: say("comfort.your_turn", { title: plain }) };
  document.title = isMyTurn ? titles.alerting : plain;
}
