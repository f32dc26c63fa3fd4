"""A Speed hand in which each card keeps its key, and leaves before the server has answered."""

from cardnight.core.cards import JOKER, Card, Cards
from cardnight.games.speed.events import Played
from cardnight.games.speed.moves import Play
from cardnight.games.speed.view import SpeedView

SLOTS = 5


class Hand:
    def __init__(self, view: SpeedView) -> None:
        self.sent: list[Play] = []  # and not yet seen in a view
        self.accepted: list[Play] = []  # of those sent: the next view shows them
        self._slots: list[Card | None] = [None] * SLOTS
        self._gone: dict[int, Play] = {}  # by slot
        self.take(view)

    def take(self, view: SpeedView) -> None:
        self._view, unplaced = view, list(view.hand)
        own = (each for each in view.events if isinstance(each, Played) and each.seat == view.seat)
        landed = [*self.accepted, *(Play(each.cards, each.pile) for each in own)]
        for play in [each for each in self.sent if each in landed]:
            for slot in [slot for slot, each in self._gone.items() if each is play]:
                self._slots[slot] = None
            self.settle(play)
        for slot, card in enumerate(self._slots):
            if card and card in unplaced:
                unplaced.remove(card)
            else:
                self._slots[slot] = None
                self._gone.pop(slot, None)
        self._slots = [card or (unplaced.pop(0) if unplaced else None) for card in self._slots]

    @property
    def cards(self) -> list[Card | None]:
        return [None if slot in self._gone else card for slot, card in enumerate(self._slots)]

    @property
    def tops(self) -> Cards:
        tops = list(self._view.tops)
        for play in self.sent:
            tops[play.pile] = play.cards[-1]
        return tuple(tops)

    def piles_for(self, card: Card) -> list[int]:
        return [
            pile for pile, top in enumerate(self.tops) if card.rank in self._view.fits[top.rank]
        ]

    def run_from(self, card: Card, aim: int) -> Play | None:
        """The longest, sparing jokers."""
        held = self.cards
        runs = [
            move
            for move in self._view.legal
            if isinstance(move, Play) and move.cards[0] == card and set(move.cards) <= set(held)
        ]
        return max(
            runs,
            key=lambda run: (JOKER not in run.cards[1:], len(run.cards), run.pile == aim),
            default=None,
        )

    def send(self, play: Play, slot: int) -> None:
        self.sent.append(play)
        self._gone[slot] = play
        for card in play.cards[1:]:
            if card in self.cards:
                self._gone[self.cards.index(card)] = play

    def settle(self, play: Play) -> None:
        """It has shown in a view, or been refused."""
        self.sent = [each for each in self.sent if each is not play]
        self._gone = {slot: each for slot, each in self._gone.items() if each is not play}
        self.accepted = [each for each in self.accepted if each is not play]
