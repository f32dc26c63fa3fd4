/**
 * How far somebody has come at one game's puzzles. The server keeps a player's rating. This browser
 * keeps the streak and what it has shown, so both work with no player.
 *
 * @typedef {{rating: number | null, provisional: boolean, solved: string[], failed: string[]}} Rated
 * @typedef {{games: Record<string, Rated>, mistakes: Record<string, number>}} Account
 * @typedef {{canRate: boolean, account: Account | null}} Stored
 * @typedef {{seen: string[], streak: string[], current: string | null, best: number}} Local
 */

import { post, request } from "../../net/api.js";
import { offers } from "../../net/features.js";
import { currentPlayer, enrol } from "../../net/player.js";
import { loadJson, saveJson } from "../../ui/storage.js";

const FORMAT = 1;

/** @returns {Promise<Stored>} */
export async function loadProgress() {
  if (!offers("players")) return { canRate: false, account: null };
  try {
    const player = await currentPlayer();
    return { canRate: true, account: player && (await request("api/players/me/puzzles")) };
  } catch {
    return { canRate: false, account: null };
  }
}

export class Progress {
  game;
  hasPlayer;
  /** @type {number | null} */
  rating;
  mistakes;
  #canRate;
  #tried;

  /**
   * @param {string} game
   * @param {Stored} stored
   */
  constructor(game, { canRate, account }) {
    const rated = account?.games[game];
    this.game = game;
    this.hasPlayer = account !== null;
    this.rating = rated?.rating ?? null;
    this.mistakes = account?.mistakes[game] ?? 0;
    this.#canRate = canRate;
    this.#tried = rated ? [...rated.solved, ...rated.failed] : [];
  }

  /**
   * Read afresh each time, since another tab may have changed it.
   * @returns {Local}
   */
  get local() {
    const saved = loadJson(`puzzles.${this.game}`);
    const isSound =
      saved?.format === FORMAT &&
      [saved.seen, saved.streak].every(Array.isArray) &&
      Number.isInteger(saved.best);
    return isSound ? saved : { seen: [], streak: [], current: null, best: 0 };
  }

  get tried() {
    return new Set([...this.#tried, ...this.local.seen]);
  }

  /** @param {Partial<Local>} changes */
  keep(changes) {
    saveJson(`puzzles.${this.game}`, { ...this.local, ...changes, format: FORMAT });
  }

  /**
   * Returns what a try added to the rating, or null if it did not count.
   * @param {string} id
   * @param {string[]} moves  The right ones.
   * @returns {Promise<number | null>}
   */
  async count(id, moves) {
    this.keep({ seen: [...new Set([...this.local.seen, id])] });
    if (!this.#canRate) return null;
    try {
      if (!this.hasPlayer) await enrol();
      this.hasPlayer = true;
      const { rating, gain } = await post(`api/players/me/puzzles/${this.game}/${id}`, { moves });
      this.rating = rating;
      return gain;
    } catch (error) {
      console.warn(error);
      return null;
    }
  }
}
