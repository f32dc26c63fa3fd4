"""How a table is run, as opposed to the rules of its game."""

from typing import Annotated

from msgspec import Meta, Struct

SHEET_LINES = 200  # so that a table costs the same however long it has stood


class TableSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    turn_clock: Annotated[int, Meta(ge=5, le=600)] | None = None  # seconds
    # The match ends at whichever of these three comes first.
    target: Annotated[int, Meta(ge=1, le=1000)] | None = None  # a score
    deals: Annotated[int, Meta(ge=1, le=SHEET_LINES)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None
    winner_leads: bool | None = None  # in a game that allows it; None leaves it to the rules
    hints: bool = False  # among several people; one person with bots always has them
    # Milliseconds, in place of each bot's own in a real-time game
    reaction: Annotated[int, Meta(ge=200, le=5000)] | None = None
