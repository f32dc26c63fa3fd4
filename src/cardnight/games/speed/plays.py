"""What a seat may lay on the centre piles, and why anything else is refused."""

from collections import Counter

from cardnight.core.cards import JOKER, Card, Cards, faces, rank_face
from cardnight.core.errors import IllegalMove
from cardnight.core.phrases import one_of, quoted
from cardnight.games.speed.fitting import cards_on, fitting, ranks_on
from cardnight.games.speed.moves import Play
from cardnight.games.speed.state import SpeedState

MISFITS = frozenset(
    {"does_not_fit", "card_not_held", "card_repeated", "not_a_run", "one_card_at_a_time"}
)


def plays_on(state: SpeedState, seat: int, top: Card) -> list[Cards]:
    """All that `seat` may lay on `top`."""
    plays = fitting(state.hands[seat], top, state.rules)
    if plays and state.rules.jokers:
        held = state.hands[seat] + state.draw[seat]
        return [cards for cards in plays if not _saves_joker_for_last(cards, held)]
    return plays


def _saves_joker_for_last(cards: Cards, held: Cards) -> bool:
    """Whether laying `cards` goes out on a joker, or leaves nothing but jokers."""
    left = len(held) - len(cards)
    if left == 0:
        return cards[-1] == JOKER
    return left == held.count(JOKER) - cards.count(JOKER)


def who_can_play(state: SpeedState, tops: Cards) -> list[int]:
    """The seats with a play on any of `tops`. Only the joker rule forbids a card that fits."""
    takes = cards_on(state.rules)
    able = []
    for seat, hand in enumerate(state.hands):
        for top in tops:
            if not takes[top].isdisjoint(hand) and (
                not state.rules.jokers or plays_on(state, seat, top)
            ):
                able.append(seat)
                break
    return able


def can_play_without_joker(state: SpeedState, seat: int) -> bool:
    return any(JOKER not in cards for top in state.tops for cards in plays_on(state, seat, top))


def as_laid(state: SpeedState, seat: int, play: Play) -> Cards:
    """The cards of `play` in the order in which they may be laid. Raises if there is none."""
    if not 0 <= play.pile < len(state.centre):
        last = len(state.centre) - 1
        raise IllegalMove("speed.refusal.no_such_pile", given=quoted(play.pile), last=last)
    top = state.centre[play.pile][0]
    allowed = plays_on(state, seat, top)
    if play.cards in allowed:
        return play.cards
    if play.cards[::-1] in allowed:
        return play.cards[::-1]
    orders = _orders_of(play.cards, allowed)
    if len(orders) > 1:
        first, second = map(faces, orders[:2])
        raise IllegalMove("speed.refusal.ambiguous_run", first=first, second=second)
    if not orders:
        raise _refusal(state, seat, play.cards, top)
    return orders[0]


def _orders_of(cards: Cards, plays: list[Cards]) -> list[Cards]:
    return [play for play in plays if sorted(play) == sorted(cards)]


def _refusal(state: SpeedState, seat: int, cards: Cards, top: Card) -> IllegalMove:
    hand, rules = state.hands[seat], state.rules
    for card in Counter(cards) - Counter(hand):
        if card in hand:
            return IllegalMove("speed.refusal.card_repeated", card=card)
        return IllegalMove("core.refusal.card_not_held", card=card)
    if _orders_of(cards, fitting(hand, top, rules)):
        return IllegalMove("speed.refusal.joker_last")
    if len(cards) == 1:
        ranks = [rank_face(rank) for rank in ranks_on(top.rank, rules) if rank != JOKER.rank]
        return IllegalMove(
            "speed.refusal.does_not_fit", card=cards[0], top=top, ranks=one_of(ranks)
        )
    if not rules.sequences:
        return IllegalMove("speed.refusal.one_card_at_a_time")
    if _orders_of(cards, fitting(cards, JOKER, rules)):
        return IllegalMove("speed.refusal.run.does_not_fit", cards=faces(cards), top=top)
    return IllegalMove("speed.refusal.not_a_run")
