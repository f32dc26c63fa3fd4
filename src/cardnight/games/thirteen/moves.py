"""A move of Thirteen, and how it is written."""

from cardnight.core.cards import JOKER, Cards
from cardnight.core.contract import Move
from cardnight.core.errors import UnreadableMove
from cardnight.core.reading import is_pass, read_cards
from cardnight.games.thirteen.order import ascending


class Play(Move, frozen=True):
    """Cards laid together, lowest first. A pass lays none."""

    cards: Cards

    def __str__(self) -> str:
        return " ".join(self.cards) or "pass"


PASS = Play(())


def read_move(text: str) -> Play:
    if is_pass(text):
        return PASS
    cards = read_cards(text)
    if not cards:
        raise UnreadableMove("thirteen.refusal.no_cards")
    if JOKER in cards:
        raise UnreadableMove("thirteen.refusal.no_jokers")
    return Play(ascending(cards))
