"""Each player's one try at a contest. Its score is copied from the results, to outlast them."""

import json

import msgspec
from msgspec import Struct

from cardnight.daily.contests import Contest
from cardnight.daily.scores import Score, merit, new_score
from cardnight.protocol.codec import encode
from cardnight.store.database import Run, first, insert
from cardnight.store.site.players import own_seat, require_profile
from cardnight.store.site.tables import add_table
from cardnight.table.table import Player
from cardnight.table.tokens import Key, key_of, new_code

AT_ONCE = 200  # tries
LISTED = 50

# A deleted table's code may be given out again, so a try's table is always known by its key too.
_FINISHED = """
SELECT t.player, t.contest, t.code, s.seat FROM tries t CROSS JOIN result_seats s
WHERE t.merit IS NULL AND s.code = t.code AND s.deal = t.deals AND s.key = t.key
"""
_TRIES = """
SELECT kind, event, game, score,
    (SELECT code FROM seat_owners o WHERE o.code = t.code AND o.key = t.key),
    (SELECT count(*) FROM result_seats s WHERE s.code = t.code AND s.key = t.key)
FROM tries t CROSS JOIN contests WHERE id = t.contest AND t.player = ?
"""
# On a challenge's list they are among friends, where a ban does not reach.
_RANKED = """
FROM tries CROSS JOIN players
WHERE contest = ? AND merit IS NOT NULL AND id = player AND (banned = 0 OR ? = 'challenge')
"""


class Try(Struct, frozen=True):
    kind: str
    event: str
    game: str
    score: Score | None  # once it is finished
    code: str | None  # until its table is deleted
    played: int  # the deals that its table has finished


class Placing(Struct, frozen=True):
    place: int  # from 1; those who are level share one
    name: str | None
    you: bool
    score: Score


def seat_at(run: Run, contest: Contest, player: str) -> tuple[str, Key] | None:
    """Their table's code, and their key there."""
    query = "SELECT code, key FROM tries WHERE player = ? AND contest = ?"
    row = first(run, query, [player, contest.id])
    return (row[0], row[1]) if row else None


def begin(run: Run, contest: Contest, player: str) -> tuple[str, Key]:
    """As `seat_at`, with a table made for a player who has none."""
    if seat := seat_at(run, contest, player):
        return seat
    key = key_of(contest.token_for(player))
    person = Player(name=require_profile(run, player).name, key=key)
    code = add_table(run, contest.table_for(new_code(), person)).code
    own_seat(run, player, code, key)
    insert(run, "tries", [(player, contest.id, code, key, len(contest.shuffles), None, None)])
    return code, key


def to_score(
    run: Run, player: str | None = None, event: str | None = None
) -> list[tuple[str, str, str, int]]:
    """Of that player and of that event, or else of the whole site."""
    query, values = _FINISHED, []
    if player or event:
        in_event = "t.contest IN (SELECT id FROM contests WHERE event = ?)"
        query = f"{_FINISHED} AND t.player = ? UNION {_FINISHED} AND {in_event}"
        values = [player or "", event or ""]
    return [tuple(row) for row in run(f"{query} LIMIT ?", [*values, AT_ONCE])]


def score_tries(run: Run, player: str | None = None, event: str | None = None) -> int:
    due = to_score(run, player, event)
    for owner, contest, code, seat in due:
        game, score = _score_at(run, code, seat)
        query = "UPDATE tries SET score = ?, merit = ? WHERE player = ? AND contest = ?"
        run(query, [encode(score), merit(game, score), owner, contest])
    return len(due)


def _score_at(run: Run, code: str, seat: int) -> tuple[str, Score]:
    query = "SELECT points FROM result_seats WHERE code = ? AND seat = ? ORDER BY deal"
    points = [each for [each] in run(query, [code, seat])]
    query = "SELECT game, winners FROM results WHERE code = ? ORDER BY deal DESC"
    game, winners = first(run, query, [code])
    query = "SELECT count(CASE WHEN seat = ? THEN 1 END), max(at) FROM moves WHERE code = ?"
    moves, time = first(run, query, [seat, code])
    return game, new_score(game, points, json.loads(winners), seat, moves, time or 0)


def tries_of(run: Run, player: str) -> list[Try]:
    return [_try(*row) for row in run(f"{_TRIES} ORDER BY kind, event, game", [player])]


def try_at(run: Run, contest: Contest, player: str) -> Try | None:
    row = first(run, f"{_TRIES} AND t.contest = ?", [player, contest.id])
    return _try(*row) if row else None


def unfinished_dailies(run: Run, player: str) -> list[Try]:
    """Those that can still be finished, the latest first."""
    query = f"{_TRIES} AND kind = 'daily' AND merit IS NULL ORDER BY event DESC, game"
    return [each for row in run(query, [player]) if (each := _try(*row)).code]


def days_played(run: Run, player: str) -> set[str]:
    query = """SELECT event FROM tries CROSS JOIN contests
        WHERE player = ? AND merit IS NOT NULL AND id = contest AND kind = 'daily'"""
    return {day for [day] in run(query, [player])}


def count_finishers(run: Run, contest: Contest) -> int:
    return int(first(run, f"SELECT count(*) {_RANKED}", [contest.id, contest.kind])[0])


def placings(run: Run, contest: Contest, asker: str) -> list[Placing]:
    """The best, and the asker. A day's table names only those who have asked to be named."""
    rows = run(
        f"""SELECT place, player, name, shows, score FROM (
            SELECT rank() OVER (ORDER BY merit DESC) AS place, player, name, shows, score,
                row_number() OVER (ORDER BY merit DESC, key) AS line {_RANKED}
        ) ranked WHERE line <= ? OR player = ? ORDER BY line""",
        [contest.id, contest.kind, LISTED, asker],
    )
    found = []
    for place, player, name, shows, score in rows:
        is_named = contest.kind == "challenge" or "daily" in shows.split()
        found.append(Placing(place, name if is_named else None, player == asker, _read(score)))
    return found


def _try(kind: str, event: str, game: str, score: str | None, code: str | None, played: int) -> Try:
    return Try(kind, event, game, _read(score) if score else None, code, played)


def _read(score: str) -> Score:
    return msgspec.json.decode(score, type=Score)
