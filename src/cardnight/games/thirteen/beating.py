"""What beats what."""

from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.shapes import (
    FIVE_PAIRS,
    FOUR_OF_A_KIND,
    FOUR_PAIRS,
    PAIR,
    SINGLE,
    SIX_PAIRS,
    THREE_OF_A_KIND,
    THREE_PAIRS,
    Combination,
    Shape,
)

_ANY_TWOS = (SINGLE, PAIR, THREE_OF_A_KIND)

# What each bomb beats besides a lower one of its own shape. Singles, pairs and threes are of 2s.
_CHOPS: dict[str, dict[Shape, tuple[Shape, ...]]] = {
    "classic": {
        THREE_PAIRS: (SINGLE,),
        FOUR_OF_A_KIND: (SINGLE,),
        FOUR_PAIRS: (SINGLE, PAIR),
        FIVE_PAIRS: _ANY_TWOS,
        SIX_PAIRS: _ANY_TWOS,
    },
    "southern": {
        THREE_PAIRS: (SINGLE,),
        FOUR_OF_A_KIND: (SINGLE, PAIR, THREE_PAIRS),
        FOUR_PAIRS: (SINGLE, PAIR, THREE_PAIRS, FOUR_OF_A_KIND),
        FIVE_PAIRS: (*_ANY_TWOS, FOUR_OF_A_KIND, THREE_PAIRS, FOUR_PAIRS),
        SIX_PAIRS: (*_ANY_TWOS, FOUR_OF_A_KIND, THREE_PAIRS, FOUR_PAIRS, FIVE_PAIRS),
    },
}


def beats(play: Combination, pile: Combination, rules: Rules) -> bool:
    """Whether `play` may go on `pile`."""
    if play.shape == pile.shape:
        return play.highest > pile.highest
    return play.is_bomb and can_be_bombed(pile) and pile.shape in _CHOPS[rules.bombs][play.shape]


def can_be_bombed(pile: Combination) -> bool:
    return pile.is_twos or pile.is_bomb


def may_follow_a_pass(play: Combination, rules: Rules) -> bool:
    """Whether a seat that has passed may come back in with `play`."""
    if not rules.bomb_after_pass:
        return False
    if rules.bombs == "southern":
        return play.shape in (FOUR_PAIRS, FIVE_PAIRS, SIX_PAIRS)
    return play.is_bomb
