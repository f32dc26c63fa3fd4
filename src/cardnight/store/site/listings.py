"""Tables that their hosts have listed for anyone to join."""

import msgspec
from msgspec import Struct

from cardnight.protocol import limits
from cardnight.store.database import Run, first, insert
from cardnight.store.rows import now_stamp
from cardnight.store.site.players import require_profile
from cardnight.table.errors import Busy
from cardnight.table.table import Party

SHOWN = 12
# Milliseconds without a host
HIDDEN_AFTER = 60_000
DROPPED_AFTER = 1_800_000

_OPEN = """
SELECT code, party FROM listings l JOIN tables USING (code) WHERE hosted > ? AND NOT EXISTS (
    SELECT 1 FROM blocks b
    WHERE (b.player = l.player AND other = ?) OR (b.player = ? AND other = l.player)
) ORDER BY code
"""


class OpenTable(Struct, frozen=True):
    code: str
    game: str
    players: int
    free: int
    names: list[str]  # of the people there


def list_table(run: Run, player: str, code: str) -> None:
    """In place of the player's last."""
    require_profile(run, player).require_unbanned()
    run("DELETE FROM listings WHERE code = ? OR player = ?", [code, player])
    if first(run, "SELECT count(*) FROM listings", [])[0] >= limits.OPEN_TABLES:
        raise Busy("players.refusal.too_many_open_tables", seconds=60)
    insert(run, "listings", [(code, player, now_stamp(), now_stamp())])


def unlist_table(run: Run, code: str) -> None:
    run("DELETE FROM listings WHERE code = ?", [code])


def is_listed(run: Run, code: str) -> bool:
    return bool(first(run, "SELECT 1 FROM listings WHERE code = ?", [code]))


def note_hosts(run: Run, hosted: list[str]) -> None:
    for code in hosted:
        run("UPDATE listings SET hosted = ? WHERE code = ?", [now_stamp(), code])
    run("DELETE FROM listings WHERE hosted < ?", [now_stamp() - DROPPED_AFTER])


def open_tables(run: Run, asker: str) -> list[OpenTable]:
    """Lobbies with a free seat, but none whose host and `asker` have a block between them."""
    found: list[OpenTable] = []
    for code, stored in list(run(_OPEN, [now_stamp() - HIDDEN_AFTER, asker, asker])):
        party = msgspec.json.decode(stored, type=Party)
        if party.in_lobby and (free := party.seats.count(None)):
            names = [each.name for each in party.seats if each and each.key and each.name]
            found.append(OpenTable(code, party.config.game, len(party.seats), free, names))
        if len(found) == SHOWN:
            break
    return found
