"""Each reason is checked by counting cards, or by making the move."""

from collections import Counter
from itertools import chain

import pytest

from cardnight import new_game
from cardnight.core.game import hands_of
from tests.games.claims import assert_all_true_and_met, cases_in, notation, number, planted

RANKS, SUITS = "3456789TJQKA2", "SCDH"
PLURALS = {"10s": "T", "jacks": "J", "queens": "Q", "kings": "K", "aces": "A"}


def height(card):
    return RANKS.index(card[0]), SUITS.index(card[1])


def plays(case):
    return [list(move.cards) for move in case.view.legal if move.cards]


def laid(case):
    return list(case.move.cards)


def left(case, cards=None):
    return [card for card in case.view.hand if card not in (cards or case.move.cards)]


def is_pile(case, pile):
    return notation(pile) == list(case.view.pile)


def ways_to_make(holding):
    """Each as the number of cards that it takes of each rank."""
    first, *_, last = holding.split()
    if first == "run" or last == "row":
        width, length = (1, number(last)) if first == "run" else (2, number(first))
        return [Counter(RANKS[low : low + length] * width) for low in range(14 - length)]
    return [Counter(PLURALS.get(last.lower(), last[0]) * (2 if first == "pair" else number(first)))]


def keeps_whole(case, holding):
    def can_make(cards, way):
        return way <= Counter(card[0] for card in cards)

    others_spoil = any if laid(case) else all
    return any(
        can_make(left(case), way)
        and others_spoil(not can_make(left(case, play), way) for play in plays(case))
        for way in ways_to_make(holding)
    )


def a_rival_has_one_card(case):
    return any(len(hand) == 1 for seat, hand in enumerate(hands_of(case.game)) if seat != case.seat)


def leaves_one_play(case, cards):
    rest = left(case)
    other = case.move.cards[0]
    rules = {"twos_in_runs": case.view.rules.twos_in_runs, "instant_wins": "off"}
    lead = new_game("thirteen", setup={"hands": [" ".join(rest), other], "first": 0}, **rules)
    lead.play(0, " ".join(rest))
    return notation(cards) == rest and lead.result.winners == (0,)


def highest_left(case, card):
    others = (hand for seat, hand in enumerate(hands_of(case.game)) if seat != case.seat)
    top = height(notation(card)[0])
    return laid(case) == notation(card) and all(height(each) < top for each in chain(*others))


def loose_card(case, card):
    [card] = notation(card)
    ranks = [each[0] for each in case.view.hand]
    order = RANKS if case.view.rules.twos_in_runs else RANKS[:-1]
    runs = (order[low : low + 3] for low in range(len(order) - 2))
    in_a_run = any(card[0] in run and set(run) <= set(ranks) for run in runs)
    return laid(case) == [card] and ranks.count(card[0]) == 1 and not in_a_run


def cheapest(case, pile):
    alike = [play for play in plays(case) if len(play) <= len(laid(case))]
    lowest = min(height(play[-1]) for play in alike)
    return is_pile(case, pile) and height(laid(case)[-1]) == lowest


def opens(case, card, count):
    forced = all(notation(card)[0] in play for play in plays(case))
    return forced and not case.game.history and len(laid(case)) == count


def holds_lowest(case, card, cards):
    return notation(card) == [min(case.view.hand, key=height)] and notation(card)[0] in cards


CHECKS = {
    "sits_out": lambda case: not plays(case) and (case.seat, ()) in turns_on_pile(case),
    "cannot_beat": lambda case, pile: is_pile(case, pile) and not plays(case),
    "saves_twos": lambda case: (
        not laid(case) and plays(case) and all(play[-1][0] == "2" for play in plays(case))
    ),
    "keeps_whole": keeps_whole,
    "holds_back": lambda case, cards: not laid(case) and notation(cards) in plays(case),
    "goes_out": lambda case: case.seat in case.after.view(None).places,
    "chops": lambda case, pile: is_pile(case, pile) and case.after.events[0].chopped,
    "too_many_to_follow": lambda case, count: (
        len(laid(case)) == count > 1 and a_rival_has_one_card(case)
    ),
    "guards": lambda case: (
        laid(case) == [max(case.view.hand, key=height)] and a_rival_has_one_card(case)
    ),
    "leaves_one_play": leaves_one_play,
    "highest_left": highest_left,
    "opens": opens,
    "sheds": lambda case, count: len(case.view.hand) - len(left(case)) == count,
    "loose_card": loose_card,
    "cheapest": cheapest,
    "lowest": lambda case, card: holds_lowest(case, card, laid(case)),
    "raises": lambda case, card: case.view.pile and notation(card) == [max(laid(case), key=height)],
    "keeps_lower": lambda case, card: not case.view.pile and holds_lowest(case, card, left(case)),
}


def turns_on_pile(case):
    return [(turn.seat, turn.cards) for turn in case.view.history[-1]]


PLANTED = [
    ("4S 5C 6D 7H 8S KD", "3D", "KD", "Leaves just one more play: 4♠ 5♣ 6♦ 7♥ 8♠"),
    ("4S 5C 6D 7H 8S QC AD", "3D", "QC", "Keeps the run of five whole"),
    ("3S 9C TD JH", "8D", "pass", "Keeps the run of three whole"),
    ("3S 9C 9D", "8D", "pass", "Keeps the pair of 9s whole"),
    ("3S 4C 2D", "KD", "pass", "Only a 2 would do, and it is saved for later"),
    ("3S 4C", "KD", "pass", "Nothing in hand beats K♦"),
    ("3S 5S 5C 5D 5H 9C", "2D", "5S 5C 5D 5H", "Bombs 2♦"),
    ("3S 5C 2H", "KD", "2H", "Nobody else can hold a higher card than 2♥"),
]


def position(hand, pile, move):
    game = new_game("thirteen", setup={"hands": [hand, f"{pile} 3H 4H JS"], "first": 1})
    game.play(1, pile)
    return planted(game, move)


@pytest.mark.parametrize(("hand", "pile", "move", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(hand, pile, move, words):
    case = position(hand, pile, move)
    assert str(case.reason) == words
    case.assert_true(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true():
    houses = ({}, {"bombs": "southern", "play_out": True}, {"twos_in_runs": True})
    houses += ({"pass_locks_out": False},)
    games = (
        cases_in(new_game("thirteen", 2 + seed % 3, seed=seed, **houses[seed % 4]), seed)
        for seed in range(48)
    )
    rare = [position(hand, pile, move) for hand, pile, move, _ in PLANTED]
    assert_all_true_and_met("thirteen", chain(rare, *games), CHECKS)
