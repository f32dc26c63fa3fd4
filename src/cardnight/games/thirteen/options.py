"""The house rules of Thirteen."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from cardnight.core.options import Presets

_SOUTHERN = dict.fromkeys(("bombs", "instant_wins", "scoring"), "southern")


class Rules(Struct, frozen=True):
    bombs: Literal["classic", "southern"] = "classic"
    instant_wins: Literal["classic", "southern", "off"] = "classic"
    play_out: bool = False
    open_with_lowest: bool = True
    pass_locks_out: bool = True
    twos_in_runs: bool = False
    bomb_after_pass: bool = True
    scoring: Literal["simple", "southern"] = "simple"
    penalty: Annotated[int, Meta(ge=1, le=10)] = 1

    presets: ClassVar[Presets] = {
        "classic": {},
        "southern": {**_SOUTHERN, "play_out": True},
        "southern_cards": {**_SOUTHERN, "penalty": 2},
    }

    @property
    def scores_southern(self) -> bool:
        """Whether chops, rot and frozen seats are paid for."""
        return self.scoring == "southern"
