"""Ratings, which follow from the results of rated tables."""

from contextlib import suppress

from msgspec import Struct

from cardnight.players.ratings import AVERAGE, Rating, after_deal, bot_rating, level_for
from cardnight.store.database import Run, first, insert, party_of
from cardnight.store.rows import UNREADABLE
from cardnight.store.site.players import rank, require_profile
from cardnight.table.tokens import Key

AT_ONCE = 50  # results
LEADERS = 50
POINTS_ON_A_GRAPH = 200

# As a subquery, so that no database reads through all the results.
_TO_COUNT = """
SELECT code FROM rated_tables t
WHERE (SELECT deal FROM results WHERE code = t.code AND deal = 1) IS NOT NULL ORDER BY made LIMIT ?
"""
_SEATS = """
SELECT player, bot, place, CASE WHEN has_left = 1 THEN s.key END FROM result_seats s
LEFT JOIN seat_owners o ON o.code = s.code AND o.key = s.key WHERE s.code = ? ORDER BY seat
"""


class RatingInfo(Struct, frozen=True):
    rating: int
    games: int
    provisional: bool
    level: str  # of the bot that suits it


class Leader(Struct, frozen=True):
    id: str
    name: str | None
    rating: int
    games: int


def to_count(run: Run) -> list[str]:
    return [code for [code] in run(_TO_COUNT, [AT_ONCE])]


def count_results(run: Run) -> None:
    """A table leaves `rated_tables` as it is counted, and so is counted once."""
    for code in to_count(run):
        game, finished_at = first(
            run, "SELECT game, finished_at FROM results WHERE code = ?", [code]
        )
        players, bots, places, leavers = zip(*run(_SEATS, [code]), strict=True)
        before = [
            bot_rating(game, bot) if bot else rating_of(run, player, game)
            for player, bot in zip(players, bots, strict=True)
        ]
        after = after_deal(before, places)
        for player, old, new, leaver in zip(players, before, after, leavers, strict=True):
            if player:
                run("DELETE FROM ratings WHERE player = ? AND game = ?", [player, game])
                insert(run, "ratings", [(player, game, new.mu, new.sigma, new.games, 0)])
                shown, gain = round(new.mu), round(new.mu) - round(old.mu)
                left_at = leaver and when_left(run, code, leaver)
                change = player, game, new.games, finished_at, code, shown, gain, left_at
                insert(run, "rating_changes", [change])
                rank(run, require_profile(run, player))
        run("DELETE FROM rated_tables WHERE code = ?", [code])


def when_left(run: Run, code: str, key: Key) -> int | None:
    """None if the holder of `key` did not leave that rated table, or it cannot be read."""
    with suppress(*UNREADABLE):
        for leaver in party_of(run, code).leavers:
            if leaver.key == key:
                return round(1000 * leaver.date)
    return None


def rating_of(run: Run, player: str | None, game: str) -> Rating:
    query = "SELECT mu, sigma, games FROM ratings WHERE player = ? AND game = ?"
    return Rating(*(first(run, query, [player, game]) or ()))


def ratings_of(run: Run, player: str) -> dict[str, RatingInfo]:
    rows = run("SELECT game, mu, sigma, games FROM ratings WHERE player = ?", [player])
    ratings = {game: Rating(*figures) for game, *figures in rows}
    return {
        game: RatingInfo(round(each.mu), each.games, not each.is_settled, level_for(game, each.mu))
        for game, each in ratings.items()
    }


def rating_graph(run: Run, player: str, game: str, whole: bool = False) -> list[tuple[float, int]]:
    """Dates and ratings, oldest first. Unless wanted `whole`, a long one is thinned."""
    games = rating_of(run, player, game).games
    step = 1 if whole else 1 + games // POINTS_ON_A_GRAPH
    rows = run(
        "SELECT finished_at, rating FROM rating_changes WHERE player = ? AND game = ?"
        " AND (? - number) % ? = 0 ORDER BY number",
        [player, game, games, step],
    )
    points = [(at / 1000, rating) for at, rating in rows]
    return [(points[0][0], AVERAGE), *points] if points and not whole else points


def leaders(run: Run, game: str) -> list[Leader]:
    rows = run(
        "SELECT id, name, mu, games FROM ratings JOIN players ON id = player"
        " WHERE game = ? AND ranked = 1 ORDER BY mu DESC, player LIMIT ?",
        [game, LEADERS],
    )
    return [Leader(id, name, round(mu), games) for id, name, mu, games in rows]
