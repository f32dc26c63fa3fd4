"""Speed's rule options."""

from msgspec import Struct


class Rules(Struct, frozen=True):
    doubles: bool = False
    sequences: bool = False
    jokers: bool = False
