"""A whole position from one seat's view, with the hidden hands dealt at random."""

from collections.abc import Iterator
from itertools import chain, islice
from math import perm
from random import Random
from typing import NamedTuple

from cardnight.core.cards import Cards
from cardnight.core.shuffler import Shuffler
from cardnight.games.thirteen.instant_wins import HAND_SIZE, instant_win
from cardnight.games.thirteen.order import PACK, ascending
from cardnight.games.thirteen.shapes import combination_of
from cardnight.games.thirteen.state import ThirteenState, Turns
from cardnight.games.thirteen.view import ThirteenView

REDEALS = 10_000  # a setup can leave few deals without an instant win


class Opening(NamedTuple):
    """The deals in which one card was the lowest."""

    lowest: Cards  # that card if it is hidden, and so in the leader's hand
    pool: Cards  # where the other hidden cards come from
    deals: int


class Evidence(NamedTuple):
    placed: list[Cards]  # by seat: the cards that it is known to have been dealt
    hidden: list[int]  # and how many more
    leader: int
    openings: list[Opening]


def is_over(view: ThirteenView) -> bool:
    return view.turn is None


def sample(view: ThirteenView, random: Random, shuffler: Shuffler) -> ThirteenState | None:
    placed, hidden, leader, openings = evidence_in(view)
    sizes = [len(cards) + more for cards, more in zip(placed, hidden, strict=True)]
    if not openings or max(sizes) > HAND_SIZE or min(hidden) < 0:
        return None
    total = sum(each.deals for each in openings)
    for _ in range(REDEALS):
        lowest, pool, _ = random.choices(openings, [each.deals / total for each in openings])[0]
        cards = iter(random.sample(pool, sum(hidden) - len(lowest)))
        guessed = [
            tuple(islice(chain(lowest if seat == leader else (), cards), count))
            for seat, count in enumerate(hidden)
        ]
        dealt = tuple(ascending(known + more) for known, more in zip(placed, guessed, strict=True))
        if not instant_win(dealt, view.rules):
            hands = tuple(
                view.hand if seat == view.seat else ascending(more)
                for seat, more in enumerate(guessed)
            )
            return _position(view, hands, _all_but(dealt), shuffler)
    return None


def evidence_in(view: ThirteenView) -> Evidence:
    assert view.turn is not None
    turns = tuple(chain(*view.history))
    placed, hidden = played_by(turns, len(view.cards_left)), list(view.cards_left)
    if view.seat is not None:
        placed[view.seat] += view.hand
        hidden[view.seat] = 0
    leader, unseen = turns[0].seat if turns else view.turn, _all_but(tuple(placed))
    if not view.lowest_led:
        openings = [Opening((), unseen, perm(len(unseen), sum(hidden)))]
    else:
        room = 0 if turns and view.rules.open_with_lowest else hidden[leader]
        openings = list(_openings(unseen, placed[leader], room, sum(hidden)))
    if len(unseen) + sum(map(len, placed)) != len(PACK):  # a card was seen twice
        openings = []
    return Evidence(placed, hidden, leader, [each for each in openings if each.deals])


def played_by(turns: Turns, players: int) -> list[Cards]:
    played: list[Cards] = [()] * players
    for turn in turns:
        played[turn.seat] += turn.cards
    return played


def _all_but(piles: tuple[Cards, ...]) -> Cards:
    taken = set(chain(*piles))
    return tuple([card for card in PACK if card not in taken])


def _openings(unseen: Cards, leaders: Cards, room: int, hidden: int) -> Iterator[Opening]:
    """The leader was dealt the lowest card. `room` of the `hidden` cards could be that one."""
    for card in PACK:
        if card not in unseen:
            if card in leaders:
                yield Opening((), unseen, perm(len(unseen), hidden))
            return
        unseen = unseen[1:]
        if room:
            yield Opening((card,), unseen, room * perm(len(unseen), hidden - 1))


def _position(
    view: ThirteenView, hands: tuple[Cards, ...], undealt: Cards, shuffler: Shuffler
) -> ThirteenState:
    assert view.turn is not None
    plays = [play for turn in view.plays if (play := combination_of(turn.cards))]
    return ThirteenState(
        rules=view.rules,
        shuffler=shuffler,
        hands=hands,
        events=view.events,
        undealt=undealt,
        dealer=view.dealer,
        lowest_led=view.lowest_led,
        turn=view.turn,
        places=view.places,
        cleared=view.history[:-1] if plays else view.history,
        frozen=view.frozen,
        payments=view.payments,
        turns=view.history[-1] if plays else (),
        pile=plays[-1] if plays else None,
        last_player=view.plays[-1].seat if plays else None,
        passed=view.passed,
        twos_played=any(play.is_twos for play in plays),
        debt=view.debt,
    )
