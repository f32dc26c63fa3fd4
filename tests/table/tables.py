"""Tables for tests, made without a server."""

from cardnight.bots.levels import LEVELS
from cardnight.protocol.requests import NewTable
from cardnight.table import playing, seating, terms

HOST = "host"


def lobby(game, seats, **wanted):
    """Each of `seats` is a bot's level, or else a person's name, which is also their key."""
    wanted.setdefault("players", len(seats))
    table = terms.new_table("CODE", NewTable(game, **wanted), HOST)
    for who in seats:
        if who in LEVELS:
            table = seating.with_bot(table, who)
        else:
            table = seating.with_person(table, who, who, None)
    return table


def dealt(game, seats, **wanted):
    return playing.started(lobby(game, seats, **wanted))
