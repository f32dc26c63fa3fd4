"""A player's games and statistics. They follow from the results, never from a replay."""

import json
import re
from collections import defaultdict
from itertools import groupby
from statistics import median_low
from typing import Any

from msgspec import Struct

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.players.history import Page, PlayedGame, PlayedSeat
from cardnight.store.database import NO_END, Run

RECENT_REACTIONS = 20  # games
MOST_RIVALS = 30  # people, for each game

_CURSOR = re.compile(r"([0-9]{1,15})-([A-Z0-9]{1,12})-([0-9]{1,9})")
# `mine` is each seat that the player has finished a deal in. CROSS JOIN keeps SQLite to this order.
_MINE = """
FROM seat_owners o CROSS JOIN result_seats mine CROSS JOIN results r {}
WHERE o.player = ? AND mine.code = o.code AND mine.key = o.key
AND r.code = mine.code AND r.deal = mine.deal
"""
_GAMES = f"""
SELECT page.*, s.seat, s.name, s.bot, s.place, s.won, s.points, s.has_left, s.reaction FROM (
    SELECT r.finished_at, r.code, r.deal, mine.seat AS own_seat, r.game, r.rated, r.winners
    {_MINE.format("")} AND (r.finished_at, r.code, r.deal) < (?, ?, ?)
    ORDER BY 1 DESC, 2 DESC, 3 DESC LIMIT ?
) page CROSS JOIN result_seats s WHERE s.code = page.code AND s.deal = page.deal
ORDER BY 1 DESC, 2 DESC, 3 DESC, 4, s.seat
"""
_GAINS = """
SELECT code, rating, gain FROM rating_changes WHERE player = ? AND finished_at BETWEEN ? AND ?
"""
_TOTALS = f"SELECT game, count(*), sum(won), avg(1.0 / sides) {_MINE.format('')} GROUP BY game"
_REACTIONS = f"""
SELECT game, reaction {_MINE.format("")} AND reaction IS NOT NULL ORDER BY finished_at DESC LIMIT ?
"""
_THEIRS = """
CROSS JOIN result_seats theirs
LEFT JOIN seat_owners other ON other.code = theirs.code AND other.key = theirs.key
"""
_RIVALS = f"""
SELECT game, theirs.bot, other.player, theirs.name, count(*),
    sum(CASE WHEN mine.place < theirs.place THEN 1 ELSE 0 END),
    sum(CASE WHEN mine.place > theirs.place THEN 1 ELSE 0 END)
{_MINE.format(_THEIRS)}
AND theirs.code = mine.code AND theirs.deal = mine.deal AND theirs.side <> mine.side
GROUP BY 1, 2, 3, 4 ORDER BY max(finished_at) DESC
"""


class Rival(Struct):
    """Each seat of another side counts as a meeting."""

    id: str | None
    name: str | None
    bot: str | None
    meetings: int = 0
    ahead: int = 0
    behind: int = 0


class Statistics(Struct, frozen=True):
    games: int
    wins: int
    par: float  # the share that would be won among equals
    reaction: int | None  # the median of the latest games' medians
    quickest: int | None  # the best of those


def games_of(run: Run, player: str, most: int = NO_END, before: str | None = None) -> Page:
    rows = list(run(_GAMES, [player, *_read_cursor(before), most + 1]))
    span = [rows[-1][0], rows[0][0]] if rows else [0, 0]
    gains = {code: (rating, gain) for code, rating, gain in run(_GAINS, [player, *span])}
    games = []
    for head, seats in groupby(rows, key=lambda row: tuple(row[:7])):
        finished_at, code, deal, seat, game, rated, winners = head
        played = [_played(*row[8:]) for row in seats]
        about = code, deal, game, seat, json.loads(winners), bool(rated), finished_at / 1000
        games.append(PlayedGame(*about, played, *gains.get(code, (None, None))))
    if len(games) <= most:
        return Page(games, None)
    last = games[most - 1]
    return Page(games[:most], f"{round(last.finished_at * 1000)}-{last.code}-{last.deal}")


def _played(*row: Any) -> PlayedSeat:
    name, bot, place, won, points, has_left, reaction = row
    return PlayedSeat(name, bot, place, bool(won), points, bool(has_left), reaction)


def _read_cursor(before: str | None) -> tuple[int, str, int]:
    if before is None:
        return 2**62, "", 0
    if not (parts := _CURSOR.fullmatch(before)):
        raise BadArgument("players.refusal.bad_page", given=quoted(before))
    return int(parts[1]), parts[2], int(parts[3])


def statistics_of(run: Run, player: str) -> dict[str, Statistics]:
    """For each game that they have played."""
    times = defaultdict(list)
    for game, reaction in run(_REACTIONS, [player, RECENT_REACTIONS]):
        times[game].append(reaction)
    return {
        game: Statistics(
            games,
            wins,
            round(float(par), 4),
            median_low(times[game]) if times[game] else None,
            min(times[game], default=None),
        )
        for game, games, wins, par in run(_TOTALS, [player])
    }


def rivals_of(run: Run, player: str) -> dict[str, list[Rival]]:
    """For each game, the bots' levels and the people last met, under the names that they last had.

    Someone who has no player is told by name.
    """
    met: dict[str, dict[object, Rival]] = defaultdict(dict)
    for game, bot, id, name, meetings, ahead, behind in run(_RIVALS, [player]):
        who = (bot, id, None if bot or id else name)
        has_room = bot or who in met[game] or len(met[game]) < MOST_RIVALS
        if any(who) and id != player and has_room:
            rival = met[game].setdefault(who, Rival(id, None if bot else name, bot))
            rival.meetings += meetings
            rival.ahead += ahead
            rival.behind += behind
    return {game: list(rivals.values()) for game, rivals in met.items()}
