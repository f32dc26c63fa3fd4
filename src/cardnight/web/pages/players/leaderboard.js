/** The best settled ratings at each game, of those who have asked to be listed. */

import { request } from "../../net/api.js";
import { el } from "../../ui/dom.js";
import { say } from "../../ui/phrases.js";
import { botName, grid, loadFrame, nameOrNobody, note, panel, showFrame } from "./frame.js";

/** @typedef {{id: string, name: string | null, rating: number, games: number}} Leader */

/**
 * @param {string} _
 * @param {import("../../net/api.js").Catalogue} catalogue
 */
export async function showLeaderboard(_, { games }) {
  await loadFrame();
  await showFrame(say("players.leaderboard"), async () => [
    note(say("progress.leaderboard.help")),
    ...(await Promise.all(games.map(({ name }) => board(name)))),
  ]);
}

/**
 * The bots stand among the players, unnumbered, to show what a rating means.
 * @param {string} game
 */
async function board(game) {
  /** @type {{players: Leader[], bots: Record<string, number>}} */
  const { players, bots } = await request(`api/leaderboards/${game}`);
  const people = players.map(({ id, name, rating, games }, index) => {
    const link = el("a", { href: `player/${id}` }, el("bdi", {}, nameOrNobody(name)));
    return { who: el("span", {}, `${index + 1}. `, link), rating, games };
  });
  const marks = Object.entries(bots).map(([level, rating]) => ({
    who: note(botName(level)),
    rating,
    games: null,
  }));
  const rows = [...people, ...marks].sort((one, other) => other.rating - one.rating);
  const headings = ["leaderboard.player", "leaderboard.games", "figure.rating"].map((key) =>
    say(`progress.${key}`),
  );
  return panel(
    say(`${game}.title`),
    grid(
      headings,
      rows.map(({ who, games, rating }) => [who, games, rating]),
    ),
  );
}
