"""Tables that the server runs for an event: a tournament's, the daily deal's, a challenge's."""

import hashlib
from collections.abc import Sequence

from msgspec.structs import replace

from cardnight.protocol.requests import Direct, NewTable
from cardnight.table.deal_lifecycle import start_deal
from cardnight.table.seats import take_over
from cardnight.table.table import Fixture, Player, Table, new_table
from cardnight.table.tokens import Key, key_of, new_token


def fixture_table(code: str, wanted: NewTable, seats: Sequence[Player], fixture: Fixture) -> Table:
    """Not yet dealt. With fixed cards it plays one deal for each shuffle, and each deal stands
    alone, so that who leads it is the same at every table."""
    table = new_table(code, wanted, key_of(new_token()))
    table = table.with_party(seats=tuple(seats), fixture=fixture)
    if not fixture.shuffles:
        return table
    settings = replace(table.settings, deals=len(fixture.shuffles), winner_leads=False)
    return table.with_settings(settings).with_party(next_secret=fixture.shuffles[0].secret)


def directed(table: Table, wanted: Direct, date: float) -> Table:
    fixture, match = table.party.fixture, table.party.match
    assert fixture
    if wanted.version > fixture.version:
        paused_at = (fixture.paused_at or date) if wanted.paused else None
        if fixture.paused_at and not wanted.paused and match.started_at:
            match = replace(match, started_at=match.started_at + round(date - fixture.paused_at))
        fixture = replace(fixture, version=wanted.version, paused_at=paused_at, ended=wanted.ended)
        table = table.with_party(fixture=fixture, match=match)
        for seat, key in enumerate(wanted.keys):
            if key and key != table.people[seat]:
                table = take_over(table, seat, None, Key(key))
    is_due = table.phase == "lobby" and not table.is_halted
    return start_deal(table, date) if is_due else table


def bot_seed(table: Table, seat: int) -> int | None:
    """Where the cards are fixed, so is a bot's reply to any position. It survives a restart."""
    if not (table.shuffles and table.deal):
        return None
    position = f":{seat}:{len(table.deal.moves)}".encode()
    return int.from_bytes(hashlib.sha256(table.deal.origin.secret + position).digest()[:7])
