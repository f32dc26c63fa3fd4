"""The opening: chips are shared, the teams cut for the start, and the cards are dealt."""

from cardnight.core.cards import RANKS, Cards
from cardnight.core.setups import Setup
from cardnight.core.shuffler import Shuffler
from cardnight.games.sequence.cards import deck, pack
from cardnight.games.sequence.events import ChipsShared, Cut, Started
from cardnight.games.sequence.options import HAND_SIZES, Rules, resolved
from cardnight.games.sequence.setups import set_up
from cardnight.games.sequence.state import SequenceState

CHIPS_IN_BOX = (50, 50, 35)  # by team


def deal(players: int, rules: Rules, shuffler: Shuffler, setup: Setup | None) -> SequenceState:
    rules = resolved(rules, players)
    teams = rules.teams
    assert teams is not None
    shared = ChipsShared(
        tuple(CHIPS_IN_BOX[seat % teams] // (players // teams) for seat in range(players))
    )
    if setup is not None:
        return set_up(setup, players, teams, rules, shuffler, shared)

    cuts, first = _cut_for_start(teams, deck(rules), shuffler)
    cards = shuffler.shuffled(pack(rules), "deal")
    size = HAND_SIZES[players]
    return SequenceState(
        rules=rules,
        shuffler=shuffler,
        hands=tuple(cards[seat * size : (seat + 1) * size] for seat in range(players)),
        draw=cards[players * size :],
        chips=(0,) * teams,
        turn=first,
        events=(shared, *cuts, Started(first)),
    )


def _cut_for_start(teams: int, cards: Cards, shuffler: Shuffler) -> tuple[list[Cut], int]:
    """Each team's first seat cuts. The lowest card starts; those who tie for it cut again."""
    cuts: list[Cut] = []
    seats = tuple(range(teams))
    while len(seats) > 1:
        shown = shuffler.shuffled(cards, f"cut {len(cuts) + 1}")[: len(seats)]
        cuts.append(Cut(seats, shown))
        seats = lowest_in(cuts[-1])
    return cuts, seats[0]


def lowest_in(cut: Cut) -> tuple[int, ...]:
    lowest = min((card.rank for card in cut.cards), key=RANKS.index)
    shown = zip(cut.seats, cut.cards, strict=True)
    return tuple(seat for seat, card in shown if card.rank == lowest)
