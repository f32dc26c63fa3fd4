"""The pack, and what its jacks do."""

from cardnight.core.cards import CARDS, DECK, Cards
from cardnight.games.sequence.options import Rules

TWO_EYED_JACKS = frozenset({CARDS["JD"], CARDS["JC"]})  # put a chip on any free space
ONE_EYED_JACKS = frozenset({CARDS["JH"], CARDS["JS"]})  # remove another team's chip
JACKS = TWO_EYED_JACKS | ONE_EYED_JACKS


def deck(rules: Rules) -> Cards:
    return tuple(card for card in DECK if rules.jacks or card not in JACKS)


def pack(rules: Rules) -> Cards:
    return deck(rules) * 2
