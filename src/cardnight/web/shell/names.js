import { say } from "./phrases.js";

/**
 * What to call whoever is in a seat.
 * @param {import("./screen.js").TableInfo} info
 * @param {number} seat
 */
export function nameOf(info, seat) {
  const sitter = info.seats[seat];
  if (sitter?.name) return sitter.name;
  if (seat === info.seat) return say("web.seat.you");
  return say(sitter?.bot ? "web.seat.bot" : "web.seat.player", { number: seat + 1 });
}
