"""The options of Sequence."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of

HAND_SIZES = {2: 7, 3: 6, 4: 6, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3}  # by the number of players


class Rules(Struct, frozen=True):
    teams: Literal[2, 3] | None = None
    sequences_to_win: Literal[1, 2] | None = None
    jacks: bool = True


def resolved(rules: Rules, players: int) -> Rules:
    """`rules`, with the options that follow from the number of players filled in."""
    teams = rules.teams or (3 if players % 2 else 2)
    if players % teams:
        raise BadArgument(
            "sequence.refusal.uneven_teams",
            players=players,
            teams=teams,
            allowed=one_of(count for count in HAND_SIZES if count % teams == 0),
            other=3 if teams == 2 else 2,
        )
    to_win = rules.sequences_to_win or (2 if teams == 2 else 1)
    return replace(rules, teams=teams, sequences_to_win=to_win)
