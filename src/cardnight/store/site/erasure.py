"""Deleting players, and taking their names out of other people's games."""

from contextlib import suppress

from cardnight.protocol.codec import encode
from cardnight.store.database import Run, first, party_of
from cardnight.store.rows import UNREADABLE, DealRow, origin_in
from cardnight.store.site import tournaments
from cardnight.table.results import origin_without_name
from cardnight.table.tokens import Key

AT_ONCE = 20  # seats, or players

_OF_A_PLAYER = (
    *("devices", "sign_in_keys", "seat_owners", "ratings", "rating_changes"),
    *("pairings", "blocks", "listings", "tries", "puzzle_ratings", "puzzle_tries", "mistakes"),
)
_HAVE_NOTHING = """
SELECT id FROM players WHERE created < ? AND banned = 0 AND id > ?
AND NOT EXISTS (SELECT 1 FROM seat_owners WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM ratings WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM tries WHERE player = id AND merit IS NOT NULL)
AND NOT EXISTS (SELECT 1 FROM puzzle_ratings WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM mistakes WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM pairings WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM entries WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM seasons WHERE player = id)
AND NOT EXISTS (SELECT 1 FROM sign_in_keys WHERE player = id AND kind = 'phrase')
"""


def delete_player(run: Run, player: str) -> None:
    """Their names at tables are queued, since a table may be in play on any node."""
    run(
        "INSERT INTO erasures SELECT code, key FROM seat_owners WHERE player = ?"
        " ON CONFLICT DO NOTHING",
        [player],
    )
    tournaments.erase_player(run, player)
    for table in _OF_A_PLAYER:
        run(f"DELETE FROM {table} WHERE player = ?", [player])
    run("DELETE FROM blocks WHERE other = ?", [player])
    run("DELETE FROM players WHERE id = ?", [player])


def players_with_nothing(run: Run, made_before: int, after: str) -> list[str]:
    """Nothing played, entered or solved, and no recovery phrase. In the order of their ids."""
    query = f"{_HAVE_NOTHING} ORDER BY id LIMIT ?"
    return [id for [id] in run(query, [made_before, after, AT_ONCE])]


def delete_those_with_nothing(run: Run, made_before: int, players: list[str]) -> None:
    for player in players:
        if first(run, f"{_HAVE_NOTHING} AND id = ?", [made_before, "", player]):
            delete_player(run, player)


def erasures_due(run: Run) -> list[tuple[str, Key]]:
    return [(code, key) for code, key in run("SELECT code, key FROM erasures LIMIT ?", [AT_ONCE])]


def erase_from_deals(run: Run, code: str, key: Key) -> None:
    run("UPDATE result_seats SET name = NULL WHERE code = ? AND key = ?", [code, key])
    with suppress(*UNREADABLE):  # a damaged table shows nobody's name
        party = party_of(run, code)
        for row in list(run("SELECT number, origin FROM deals WHERE code = ?", [code])):
            origin = origin_in(DealRow(*row))
            if (nameless := origin_without_name(origin, party, key)) != origin:
                query = "UPDATE deals SET origin = ? WHERE code = ? AND number = ?"
                run(query, [encode(nameless), code, origin.number])


def finish_erasure(run: Run, code: str, key: Key) -> None:
    """Once the room has dropped the name. A deal may have begun or ended until then."""
    erase_from_deals(run, code, key)
    run("DELETE FROM erasures WHERE code = ? AND key = ?", [code, key])
