"""The house rules of Thirteen."""

from typing import Literal

from msgspec import Struct


class Rules(Struct, frozen=True):
    bombs: Literal["classic", "southern"] = "classic"
    instant_wins: Literal["classic", "southern", "off"] = "classic"
    play_out: bool = False
    open_with_lowest: bool = True
    pass_locks_out: bool = True
    twos_in_runs: bool = False
