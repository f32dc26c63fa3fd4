"""Queries about players, and the seats that are theirs."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.players.profile import NotFound, Profile
from cardnight.players.ratings import SETTLED
from cardnight.protocol import limits
from cardnight.store.database import Run, first
from cardnight.store.rows import now_stamp
from cardnight.table.tokens import Key

MOST_FOUND = 50

Changes = dict[str, object]  # to the fields of a `Profile`

_KNOWN_AT_TABLE = """
SELECT 1 FROM tables WHERE code = ? AND code NOT IN (SELECT code FROM rated_tables)
AND (party LIKE ? OR EXISTS (SELECT 1 FROM result_seats WHERE code = tables.code AND key = ?))
"""
_NAME_LAST_MET = """
SELECT theirs.name FROM seat_owners mine
JOIN seat_owners other ON other.code = mine.code
JOIN result_seats theirs ON theirs.code = other.code AND theirs.key = other.key
JOIN results ON results.code = theirs.code AND results.deal = theirs.deal
WHERE mine.player = ? AND other.player = ? ORDER BY finished_at DESC LIMIT 1
"""


def add_player(run: Run, profile: Profile) -> None:
    query = "INSERT INTO players (id, name, created) VALUES (?, ?, ?)"
    run(query, [profile.id, profile.name, now_stamp()])


def profile_of(run: Run, player: str) -> Profile | None:
    row = first(run, "SELECT name, shows, banned FROM players WHERE id = ?", [player])
    return Profile(player, row[0], tuple(row[1].split()), bool(row[2])) if row else None


def require_profile(run: Run, player: str) -> Profile:
    if not (player.isascii() and player.isalnum() and (profile := profile_of(run, player))):
        raise NotFound("players.refusal.no_such_player")
    return profile


def players_named(run: Run, text: str) -> list[Profile]:
    """For an operator: it reads every name."""
    named = run("SELECT id, name FROM players WHERE name IS NOT NULL ORDER BY created DESC", [])
    found = [id for id, name in named if text.casefold() in name.casefold()]
    return [require_profile(run, id) for id in found[:MOST_FOUND]]


def change_player(run: Run, player: str, changes: Changes) -> Profile:
    profile = replace(require_profile(run, player), **changes)
    values = [profile.name, " ".join(profile.shows), int(profile.banned), player]
    run("UPDATE players SET name = ?, shows = ?, banned = ? WHERE id = ?", values)
    if profile.banned:
        run("DELETE FROM listings WHERE player = ?", [player])
        run("DELETE FROM pairings WHERE player = ? AND code IS NULL", [player])
    rank(run, profile)
    return profile


def rank(run: Run, profile: Profile) -> None:
    """Keep `ranked` true to the player, so that a leaderboard reads only its own rows."""
    is_listed = "leaderboard" in profile.shows and not profile.banned
    query = "UPDATE ratings SET ranked = CASE WHEN sigma < ? THEN ? ELSE 0 END WHERE player = ?"
    run(query, [SETTLED, int(is_listed), profile.id])


def own_seat(run: Run, player: str, code: str, key: Key) -> None:
    """All that is played under `key` is theirs. A seat keeps its first owner."""
    query = (
        "INSERT INTO seat_owners SELECT ?, ?, id FROM players WHERE id = ? ON CONFLICT DO NOTHING"
    )
    run(query, [code, key, player])


def claim_seats(run: Run, player: str, seats: Sequence[tuple[str, Key]]) -> None:
    """Not in a rated game that is under way, whose rating could then be given to anyone."""
    for code, key in seats:
        if first(run, _KNOWN_AT_TABLE, [code, f"%{key}%", key]):
            own_seat(run, player, code, key)


def move_casual_seats(run: Run, giver: str, taker: str) -> None:
    run(
        "UPDATE seat_owners SET player = ? WHERE player = ?"
        " AND code NOT IN (SELECT code FROM rated_tables) AND NOT EXISTS"
        " (SELECT 1 FROM results WHERE results.code = seat_owners.code AND rated = 1)",
        [taker, giver],
    )
    for table in "entries", "seasons":
        run(f"UPDATE {table} SET player = ? WHERE player = ?", [taker, giver])


def blocks_of(run: Run, player: str) -> list[dict[str, str | None]]:
    rows = run("SELECT other, name FROM blocks WHERE player = ? ORDER BY other", [player])
    return [{"id": other, "name": name} for other, name in rows]


def block(run: Run, player: str, other: str) -> None:
    """They are remembered by the name that they were met under, since their own may be private."""
    if other == player:
        raise BadArgument("players.refusal.blocks_self")
    unblock(run, player, other)
    if len(blocks_of(run, player)) >= limits.BLOCKS:
        raise BadArgument("players.refusal.too_many_blocks", limit=limits.BLOCKS)
    [name] = first(run, _NAME_LAST_MET, [player, other]) or [None]
    run("INSERT INTO blocks VALUES (?, ?, ?)", [player, other, name])


def unblock(run: Run, player: str, other: str) -> None:
    require_profile(run, other)
    run("DELETE FROM blocks WHERE player = ? AND other = ?", [player, other])
