import { say } from "../ui/phrases.js";

/** @import { TableInfo } from "./screen.js" */

/**
 * What to call whoever is in a seat. Namesakes get their seats' numbers.
 * @param {TableInfo} info
 * @param {number} seat
 */
export function nameOf(info, seat) {
  const names = info.seats.map((_, each) => givenName(info, each));
  const numbered = names.map((name, each) =>
    say("evening.seat.numbered", { name, number: each + 1 }),
  );
  const told = names.map((name, each) => (isRepeated(names, name) ? numbered[each] : name));
  // Somebody may really be called "Ana (2)".
  return told.some((name) => isRepeated(told, name)) ? numbered[seat] : told[seat];
}

/**
 * @param {TableInfo} info
 * @param {number} seat
 */
function givenName(info, seat) {
  const sitter = info.seats[seat];
  if (sitter?.name) return sitter.name;
  if (seat === info.seat) return say("web.seat.you");
  return say(sitter?.bot ? "web.seat.bot" : "web.seat.player", { number: seat + 1 });
}

const ALIKE = new Intl.Collator(undefined, { sensitivity: "accent" });

/**
 * @param {string[]} names
 * @param {string} name
 */
function isRepeated(names, name) {
  return names.filter((other) => ALIKE.compare(name, other) === 0).length > 1;
}

/**
 * The table with those who played the last deal in its seats, since the result is theirs.
 * @param {TableInfo} info
 * @returns {TableInfo}
 */
export function asPlayed(info) {
  const { departed = [] } = info;
  if (departed.length === 0) return info;
  const seats = [...info.seats];
  for (const { seat, name, bot } of departed) {
    const score = info.scores?.[seat] ?? 0;
    seats[seat] = { name, bot, score, host: false, away: false, minded: false, ready: false };
  }
  const isNewcomer = departed.some(({ seat }) => seat === info.seat);
  return { ...info, seats, seat: isNewcomer ? null : info.seat, departed: [] };
}
