"""Card counting: how likely a play is to go unbeaten, judged from a view."""

from math import comb

from cardnight.core.cards import Cards
from cardnight.games.thirteen.order import HEIGHT, PACK, RANK, TWO, by_rank
from cardnight.games.thirteen.shapes import Combination, Shape
from cardnight.games.thirteen.view import ThirteenView


def unseen_cards(view: ThirteenView) -> Cards:
    played = (card for pile in view.history for turn in pile for card in turn.cards)
    seen = {*view.hand, *played}
    return tuple(card for card in PACK if card not in seen)


def rivals(view: ThirteenView) -> dict[int, int]:
    """The other seats that are still playing, and how many cards they hold."""
    apart = (view.seat, *view.frozen)
    return {seat: left for seat, left in enumerate(view.cards_left) if left and seat not in apart}


class Odds:
    """Treats each unseen card as dealt on its own, and leaves bombs out of account."""

    def __init__(self, view: ThirteenView) -> None:
        unseen = unseen_cards(view)
        self._unseen = by_rank(unseen)
        self._top_of_runs = TWO if view.rules.twos_in_runs else TWO - 1
        self._sizes = list(rivals(view).values())
        self._shares = {size: size / len(unseen) for size in self._sizes}
        self._known: dict[tuple[Shape, int], float] = {}
        self._holds: dict[tuple[int, int], list[float]] = {}

    def unbeaten(self, play: Combination) -> float:
        """The chance that no rival holds a higher play of the same shape."""
        key = (play.shape, play.highest)
        if key not in self._known:
            chance = 1.0
            for size in self._sizes:
                if size >= len(play.cards):
                    chance *= self._cannot_beat(play, size)
            self._known[key] = chance
        return self._known[key]

    def _cannot_beat(self, play: Combination, size: int) -> float:
        width, length = play.shape
        holds = self._chances_by_rank(width, size)
        own = RANK[play.cards[-1]]
        chance = 1.0
        for top in range(own, (TWO if length == 1 else self._top_of_runs) + 1):
            answer = holds[top]
            if top == own:
                higher = sum(HEIGHT[card] > play.highest for card in self._unseen[own])
                answer *= higher / max(len(self._unseen[own]), 1)
            for rank in range(top - length + 1, top):
                answer *= holds[rank]
            chance *= 1 - answer
        return chance

    def _chances_by_rank(self, width: int, size: int) -> list[float]:
        """For each rank, the chance that a hand of `size` has `width` cards of it or more."""
        if (width, size) not in self._holds:
            share = self._shares[size]
            by_count = [_at_least(width, count, share) for count in range(5)]
            self._holds[width, size] = [by_count[len(cards)] for cards in self._unseen]
        return self._holds[width, size]


def _at_least(wanted: int, count: int, share: float) -> float:
    return sum(
        comb(count, held) * share**held * (1 - share) ** (count - held)
        for held in range(wanted, count + 1)
    )
