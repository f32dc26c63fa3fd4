"""Those who look for a game. A table is made in the transaction that seats them."""

import math
from collections import defaultdict
from typing import NamedTuple

from cardnight.players.pairing import (
    LEAVES_COUNT_FOR,
    Seeker,
    groups_among,
    rated_table,
    wait_after,
)
from cardnight.players.ratings import AVERAGE
from cardnight.store.database import Run, first, insert
from cardnight.store.rows import now_stamp
from cardnight.store.site.players import own_seat, require_profile
from cardnight.store.site.ratings import count_results, when_left
from cardnight.store.site.tables import add_table
from cardnight.table.errors import Busy
from cardnight.table.tokens import Key, new_code

AT_ONCE = 200  # of the longest waiters
STALE_AFTER = 30  # seconds past the wait: there has been an outage, and the player may be gone

_WAITING = """
SELECT p.player, name, key, p.game, mu, since, bots FROM pairings p
JOIN players ON id = p.player LEFT JOIN ratings r ON r.player = p.player AND r.game = p.game
WHERE code IS NULL ORDER BY since LIMIT ?
"""
_BLOCKS = (
    "SELECT b.player, other FROM pairings p JOIN blocks b ON b.player = p.player WHERE code IS NULL"
)
_COUNTED_LEAVES = "SELECT left_at FROM rating_changes WHERE player = ? AND left_at > ?"
_IN_PLAY = "SELECT code, key FROM seat_owners JOIN rated_tables USING (code) WHERE player = ?"
_STALE = "FROM pairings WHERE code IS NULL AND since < ?"


class Pairing(NamedTuple):
    player: str
    ticket: str
    key: Key  # of the seat
    game: str
    since: int
    bots: int  # 1 if it waits for nobody
    code: str | None = None


def pairing_of(run: Run, player: str) -> Pairing | None:
    row = first(run, "SELECT * FROM pairings WHERE player = ?", [player])
    return Pairing(*row) if row else None


def seek(run: Run, wanted: Pairing, seen: Pairing | None) -> bool:
    """In place of the pairing that was `seen`. False if that has changed meanwhile."""
    if pairing_of(run, wanted.player) != seen:
        return False
    require_profile(run, wanted.player).require_unbanned()
    count_results(run)
    now = now_stamp()
    leaves = [at for [at] in run(_COUNTED_LEAVES, [wanted.player, now - 1000 * LEAVES_COUNT_FOR])]
    leaves += [when_left(run, *seat) for seat in list(run(_IN_PLAY, [wanted.player]))]
    if seconds := math.ceil(wait_after([at / 1000 for at in leaves if at], now / 1000)):
        minutes = math.ceil(seconds / 60)
        raise Busy("players.refusal.left_too_often", seconds=seconds, minutes=minutes)
    run("DELETE FROM pairings WHERE player = ?", [wanted.player])
    insert(run, "pairings", [wanted])
    return True


def withdraw(run: Run, pairing: Pairing) -> Pairing | None:
    """How it stands afterwards: whoever has been seated meanwhile stays so."""
    query = "DELETE FROM pairings WHERE player = ? AND ticket = ? AND code IS NULL"
    run(query, [pairing.player, pairing.ticket])
    return pairing_of(run, pairing.player)


def is_work_due(run: Run, patience: float) -> bool:
    return bool(
        first(run, f"SELECT 1 {_STALE}", [_stale_before(patience)]) or _groups_due(run, patience)
    )


def _stale_before(patience: float) -> int:
    return now_stamp() - round(1000 * (patience + STALE_AFTER))


def _groups_due(run: Run, patience: float) -> list[list[Seeker]]:
    now, blocks = now_stamp(), defaultdict(set)
    for player, other in run(_BLOCKS, []):
        blocks[player].add(other)
    seekers = [
        Seeker(
            *(player, name, key, game, AVERAGE if mu is None else mu),
            waited=max(0, now - since) / 1000 / patience,
            wants_bots=bool(bots),
            blocks=frozenset(blocks[player]),
        )
        for player, name, key, game, mu, since, bots in run(_WAITING, [AT_ONCE])
    ]
    return list(groups_among(seekers))


def seat_groups(run: Run, patience: float) -> None:
    run(f"DELETE {_STALE}", [_stale_before(patience)])
    for group in _groups_due(run, patience):
        code = add_table(run, rated_table(new_code(), group)).code
        insert(run, "rated_tables", [(code, now_stamp(), 0)])
        for seeker in group:
            own_seat(run, seeker.player, code, seeker.key)
            run("UPDATE pairings SET code = ? WHERE player = ?", [code, seeker.player])
