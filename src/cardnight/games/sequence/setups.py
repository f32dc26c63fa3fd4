"""A position given in place of a deal."""

from collections.abc import Mapping

from msgspec.structs import replace

from cardnight.core.errors import BadArgument, UnreadableMove
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import folded
from cardnight.core.setups import LONGEST_PILE_TEXT, Setup, unnamed_cards
from cardnight.core.shuffler import Shuffler
from cardnight.games.sequence.board import CORNERS, Mask, Spaces
from cardnight.games.sequence.cards import pack
from cardnight.games.sequence.events import ChipsShared, Started
from cardnight.games.sequence.fives import finished
from cardnight.games.sequence.notation import read_spaces
from cardnight.games.sequence.options import Rules
from cardnight.games.sequence.state import COLOURS, SequenceState
from cardnight.games.sequence.turns import drawn_game

SETUP_KEYS = ("hands", "draw", "chips", "first")


def set_up(
    setup: Setup, players: int, teams: int, rules: Rules, shuffler: Shuffler, shared: ChipsShared
) -> SequenceState:
    setup.require("hands")
    hands, top = setup.piles("hands", players), setup.pile("draw")
    beneath = shuffler.shuffled(unnamed_cards(pack(rules), (*hands, top)), "deal")
    first = setup.seat("first", players) or 0
    state = SequenceState(
        rules=rules,
        shuffler=shuffler,
        hands=hands,
        draw=top + beneath,
        chips=_read_chips(setup.given.get("chips", {}), COLOURS[:teams]),
        turn=first,
        events=(shared, Started(first)),
    )
    return replace(state, result=drawn_game(state))


def _read_chips(given: object, colours: tuple[str, ...]) -> tuple[Mask, ...]:
    if not isinstance(given, Mapping):
        raise BadArgument("sequence.refusal.chips_not_a_table")
    chips = dict.fromkeys(colours, 0)
    for name, text in given.items():
        colour = folded(name) if isinstance(name, str) else ""
        if colour not in chips:
            raise BadArgument(
                "sequence.refusal.unknown_colour", given=quoted(name), allowed=one_of(colours)
            )
        for space in _read_spaces(text):
            if space.bit & CORNERS:
                raise BadArgument("sequence.refusal.setup_chip_on_corner", space=str(space))
            if space.bit & sum(chips.values()):
                raise BadArgument("sequence.refusal.setup_space_twice", space=str(space))
            chips[colour] |= space.bit
        if fives := finished(chips[colour] | CORNERS):
            raise BadArgument("sequence.refusal.setup_has_sequence", five="-".join(fives[0].ends))
    return tuple(chips.values())


def _read_spaces(text: object) -> Spaces:
    if not isinstance(text, str) or len(text) > LONGEST_PILE_TEXT:
        raise BadArgument("sequence.refusal.chips_not_a_table")
    try:
        return read_spaces(text)
    except UnreadableMove as error:
        raise BadArgument("core.refusal.bad_setup_card", key="chips", cause=error.phrase) from None
