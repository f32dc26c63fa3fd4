/**
 * A replay as the server sends it, and what a game's screen needs made from it.
 *
 * @typedef {object} Replay
 * @property {string} game
 * @property {string[]} players
 * @property {Record<string, any>} rules
 * @property {boolean} from_setup
 * @property {import("../../table/screen.js").Result | null} result  Null if it is unfinished.
 * @property {string | null} date
 * @property {boolean | null} verified  Null without a proof.
 * @property {import("../../ui/phrases.js").Phrase} verdict
 * @property {string | null} commitment
 * @property {{move: number, loser: number, margin: number}[]} races  Moves count from 0.
 * @property {Step[]} steps  The opening, then one for each move.
 *
 * @typedef {object} Step
 * @property {number | null} seat
 * @property {string | null} move
 * @property {number | null} at  Milliseconds of play.
 * @property {any} view  A spectator's.
 * @property {import("../../table/narration.js").Narration} narration
 * @property {string[][]} hands
 */

import { say } from "../../ui/phrases.js";

/**
 * A table that is watched, and takes no moves.
 * @param {Replay} replay
 * @param {import("../../table/screen.js").GameInfo} game
 * @returns {import("../../table/stage.js").Source}
 */
export function sourceOf({ players, rules, from_setup }, game) {
  const sitter = { bot: null, score: 0, host: false, away: false, minded: false, ready: false };
  const refuse = async () => ({ ok: false, code: null, text: say("replay.no_moves") });
  const info = /** @type {import("../../table/screen.js").TableInfo} */ ({
    game: game.name,
    players: players.length,
    rules,
    from_setup,
    seat: null,
    seats: players.map((name, seat) => ({ ...sitter, name: shownName(name, seat) })),
  });
  return { game, info, play: refuse, check: refuse };
}

/**
 * A record calls the nameless by their seats, in English.
 * @param {string} name
 * @param {number} seat
 */
function shownName(name, seat) {
  const number = seat + 1;
  if (name === `Bot ${number}`) return say("web.seat.bot", { number });
  if (name === `Player ${number}`) return say("web.seat.player", { number });
  return name === `Seat ${seat}` ? say("record.transcript.player", { seat }) : name;
}

/**
 * @param {Replay} replay
 * @param {number} step
 * @param {boolean} [fresh]
 * @returns {import("../../table/screen.js").Frame}
 */
export function frameOf({ steps, result }, step, fresh = false) {
  const { view, narration, hands } = steps[step];
  const ended = step === steps.length - 1 ? result : null;
  return { view, narration, hands, result: ended, seq: step, deal: 1, startsAt: 0, fresh };
}

/**
 * When each step came, if the game is played against the clock and the record says.
 * @param {Replay} replay
 * @param {import("../../table/screen.js").GameInfo} game
 */
export function realTimes({ steps }, game) {
  const timed = steps.length > 1 && steps.slice(1).every(({ at }) => at !== null);
  return game.real_time && timed ? steps.map(({ at }) => at ?? 0) : null;
}
