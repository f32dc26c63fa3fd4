"""Tables for tests, made without a server."""

from cardnight.bots.levels import LEVELS
from cardnight.protocol.requests import NewTable
from cardnight.table import deal_lifecycle, seats
from cardnight.table.table import new_table

HOST = "host"


def lobby(game, sitters, **wanted):
    """Each of `sitters` is a bot's level, or else a person's name, which is also their key."""
    wanted.setdefault("players", len(sitters))
    table = new_table("CODE", NewTable(game, **wanted), HOST)
    for who in sitters:
        if who in LEVELS:
            table = seats.add_bot(table, who)
        else:
            table = seats.add_person(table, who, who, None)
    return table


def dealt(game, sitters, **wanted):
    return deal_lifecycle.start_deal(lobby(game, sitters, **wanted), date=0)
