"""Who pays whom, and why. A deal's points are the sum of its payments."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from cardnight.core.cards import Cards
from cardnight.core.contract import Result
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.prices import price, rot
from cardnight.games.thirteen.shapes import Combination

# By the number of players: what last pays first, and then what third pays second.
PLACE_STAKES = {
    "simple": {2: (1,), 3: (2,), 4: (3, 1)},
    "southern": {2: (2,), 3: (2,), 4: (2, 1)},
}
# Southern scoring, without `play_out` and with it.
FROZEN_PER_CARD, FROZEN_FLAT = 2, 4
INSTANT_WIN, INSTANT_WIN_PLAYED_OUT = 26, 4

Hands = tuple[Cards, ...]
Seats = tuple[int, ...]


class Payment(Struct, frozen=True):
    payer: int
    payee: int
    amount: int
    reason: Literal["cards", "place", "chop", "rot", "frozen", "instant_win"]
    cards: Cards = ()  # those that were chopped, or that rotted


class ThirteenResult(Result, frozen=True):
    places: Seats  # best first, as far as they were played for
    points: tuple[int, ...]  # per seat
    payments: tuple[Payment, ...] = ()

    def score(self, seat: int) -> int:
        return self.points[seat]

    def merit(self, seat: int) -> tuple[int, ...]:
        place = self.places.index(seat) if seat in self.places else len(self.places)
        return -place, self.points[seat]


def result_of(
    reason: str, places: Seats, players: int, payments: Iterable[Payment]
) -> ThirteenResult:
    ledger, points = tuple(payments), [0] * players
    for payment in ledger:
        points[payment.payer] -= payment.amount
        points[payment.payee] += payment.amount
    return ThirteenResult(places[:1], reason, places, tuple(points), ledger)


def for_a_chop(
    chopped: int, chopper: int, pile: Combination, debt: Payment | None, rules: Rules
) -> Payment:
    """Chặt: the seat chopped owes the price of its play, and any `debt` that the play had won."""
    stack, under = (debt.amount, debt.cards) if debt else (0, ())
    return Payment(chopped, chopper, stack + price(pile, rules), "chop", under + pile.cards)


def for_an_instant_win(winner: int, hands: Hands, rules: Rules) -> Iterator[Payment]:
    """Simple scoring counts the cards. Southern scoring pays a flat sum, and nothing rots."""
    flat = INSTANT_WIN_PLAYED_OUT if rules.play_out else INSTANT_WIN
    for seat, hand in enumerate(hands):
        if seat != winner:
            yield Payment(seat, winner, flat if rules.scores_southern else len(hand), "instant_win")


def for_cards(winner: int, hands: Hands, frozen: Seats, rules: Rules) -> Iterator[Payment]:
    """Đếm lá: each loser pays the winner a point a card, or two if frozen, and its rot."""
    for seat, hand in enumerate(hands):
        if seat in frozen:
            yield Payment(seat, winner, FROZEN_PER_CARD * len(hand), "frozen")
        elif seat != winner:
            yield Payment(seat, winner, len(hand), "cards")
        yield from _for_rot(seat, winner, hand, rules)


def for_places(places: Seats, hands: Hands, frozen: Seats, rules: Rules) -> Iterator[Payment]:
    """Nhất nhì ba bét: the low places pay the high ones."""
    stakes = PLACE_STAKES[rules.scoring][len(places)]
    for payer, payee, stake in zip(reversed(places), places, stakes, strict=False):
        if payer not in frozen:
            yield Payment(payer, payee, stake, "place")

    # The seat left holding cards pays its rot to the one above, unless frozen seats left it second.
    playing = [seat for seat in places if seat not in frozen]
    if len(playing) > 2 or not frozen:
        yield from _for_rot(playing[-1], playing[-2], hands[playing[-1]], rules)

    # Cóng: a frozen seat pays the winner, in place of any payment for its place.
    for seat in frozen:
        yield Payment(seat, places[0], FROZEN_FLAT, "frozen")
        yield from _for_rot(seat, places[0], hands[seat], rules)


def _for_rot(payer: int, payee: int, hand: Cards, rules: Rules) -> Iterator[Payment]:
    if rules.scores_southern:
        amount, cards = rot(hand, rules)
        if amount:
            yield Payment(payer, payee, amount, "rot", cards)
