"""How a table is run, as opposed to the rules of its game."""

from typing import Annotated

from msgspec import Meta, Struct


class TableSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    turn_clock: Annotated[int, Meta(ge=5, le=600)] | None = None  # seconds
    target: Annotated[int, Meta(ge=1, le=1000)] | None = None  # the score that wins the match
    winner_leads: bool = False  # in a game that allows it
    hints: bool = False  # among several people; one person with bots always has them
    # Milliseconds, in place of each bot's own in a real-time game
    reaction: Annotated[int, Meta(ge=200, le=5000)] | None = None
