"""Each reason is checked by counting cards, or by making the move."""

from collections import Counter
from functools import cache
from itertools import chain

import pytest

from cardnight import new_game
from cardnight.bots.coach import reason_for
from cardnight.games.thirteen.prices import rot
from tests.games.claims import assert_all_true_and_met, cases_in, notation, planted

RANKS, SUITS = "3456789TJQKA2", "SCDH"
PLURALS = {"10s": "T", "jacks": "J", "queens": "Q", "kings": "K", "aces": "A"}


def height(card):
    return RANKS.index(card[0]), SUITS.index(card[1])


def ranks(cards):
    return Counter(card[0] for card in cards)


def laid(case):
    return list(case.move.cards)


def left(case):
    return [card for card in case.view.hand if card not in case.move.cards]


def keeps(case, cards):
    return set(notation(cards)) <= set(left(case))


def sizes(case):
    apart = (case.seat, *case.view.frozen)
    return [size for seat, size in enumerate(case.view.cards_left) if size and seat not in apart]


def unseen(case):
    seen = {*case.view.hand, *(c for pile in case.view.history for t in pile for c in t.cards)}
    return [rank + suit for rank in RANKS for suit in SUITS if rank + suit not in seen]


def higher(case, card):
    return sum(height(each) > height(card) for each in unseen(case))


def single_under(case, count):
    return len(laid(case)) == 1 and higher(case, laid(case)[0]) == count


@cache
def shapes(twos_in_runs):
    """Every play, as the number of cards that it takes of each rank."""
    order = RANKS if twos_in_runs else RANKS[:-1]
    runs = [order[low:high] for low in range(13) for high in range(low + 3, len(order) + 1)]
    sets = [rank * count for rank in RANKS for count in range(1, 5)]
    return [Counter(each) for each in (*sets, *runs, *(run * 2 for run in runs if len(run) < 7))]


def possible(case, cards):
    held = ranks(cards)
    return [shape for shape in shapes(case.view.rules.twos_in_runs) if shape <= held]


def plays_needed(case):
    ways = possible(case, left(case))

    @cache
    def fewest(hand):
        held = Counter(hand)
        rests = (held - way for way in ways if hand and hand[0] in way and way <= held)
        return min((1 + fewest("".join(rest.elements())) for rest in rests), default=0)

    return fewest("".join(card[0] for card in left(case)))


def is_bomb(shape):
    return set(shape.values()) == {4} or (set(shape.values()) == {2} and len(shape) > 2)


def tops_out(case, cards):
    """The height of each play of the same shape that a rival could hold."""
    out = unseen(case)
    return [
        max(height(card) for card in out if card[0] in shape)
        for shape in possible(case, out)
        if list(shape.values()) == list(ranks(cards).values()) and len(cards) <= max(sizes(case))
    ]


def is_top(case, cards):
    return bool(cards) and all(top < height(cards[-1]) for top in tops_out(case, cards))


def a_bomb_is_out(case):
    out = possible(case, unseen(case))
    return any(is_bomb(shape) and shape.total() <= max(sizes(case)) for shape in out)


def runs_out(case, plays):
    """Played through against the real hands, which can only pass."""
    game, plays = case.after.copy(), [notation(each) for each in plays.split(", ")]
    if sorted(chain(*plays)) != sorted(left(case)) or not is_top(case, laid(case)):
        return False
    for play in plays:
        while game.to_act != (case.seat,):
            game.play(game.to_act[0], str(*game.legal_moves(game.to_act[0])))
        game.play(case.seat, " ".join(play))
    return all(is_top(case, play) for play in plays[:-1])


def shape_called(holding):
    first, last = holding.split()[0], holding.split()[-1]
    if first in ("run", "pairs"):
        low, high = map(RANKS.index, last.replace("10", "T").split("–"))
        return Counter(RANKS[low : high + 1] * (1 if first == "run" else 2))
    count = {"pair": 2, "three": 3, "four": 4}.get(first, 1)
    return Counter(PLURALS.get(last.lower(), notation(last)[0][0]) * count)


def keeps_whole(case, holding, cards=None):
    return shape_called(holding) <= ranks(left(case))


def chops(case, pile):
    return notation(pile) == list(case.view.pile) and is_bomb(ranks(laid(case)))


def chops_for(case, pile, count):
    after = case.after.view(None)
    return chops(case, pile) and count in [p.amount for p in (after.debt, *after.payments) if p]


def before_rot(case, cards, count):
    dear = set(rot(case.view.hand, case.view.rules)[1]) & set(laid(case))
    lighter = [rot(tuple(left(each)), case.view.rules)[0] for each in (case, case.other)]
    return set(notation(cards)) == dear and count == min(sizes(case)) and lighter[0] < lighter[1]


def has_played(case, view):
    return any(turn.seat == case.seat and turn.cards for pile in view.history for turn in pile)


def loose_card(case, card):
    several = (shape for shape in possible(case, case.view.hand) if shape.total() > 1)
    return len(laid(case)) == 1 and not any(laid(case)[0][0] in shape for shape in several)


def passes_to(case, size_is_one, cards):
    owner = case.view.cards_left[case.view.plays[-1].seat]
    return (
        not laid(case) and keeps(case, cards) and 1 in sizes(case) and size_is_one == (owner == 1)
    )


def shuts_out_more(case, cards):
    """Some play that is still out beats `cards`, and not the move."""
    if len(laid(case)) != len(notation(cards)):
        return False
    low, high = height(notation(cards)[-1]), height(laid(case)[-1])
    return any(low < top < high for top in tops_out(case, laid(case)))


def only_twos(case):
    tops = tops_out(case, laid(case))
    return laid(case) and all(RANKS[top[0]] == "2" for top in tops if top > height(laid(case)[-1]))


def is_stuck(case):
    return list(map(str, case.view.legal)) == ["pass"]


CHECKS = {
    "must_open": lambda case, card: laid(case) == notation(card) and not case.game.history,
    "sits_out": lambda case: is_stuck(case) and case.seat in case.view.passed,
    "cannot_beat": lambda case, pile: is_stuck(case) and notation(pile) == list(case.view.pile),
    "goes_out": lambda case: case.seat in case.after.view(None).places,
    "runs_out": runs_out,
    "chops": chops,
    "chops_for": chops_for,
    "thaws": lambda case: not has_played(case, case.view) and has_played(case, case.after.view(0)),
    "before_rot": before_rot,
    "too_many_to_follow": lambda case, count, laid: (
        count in sizes(case) and len(case.move.cards) == laid > count
    ),
    "denies": lambda case, count: count in sizes(case) and len(laid(case)) != count,
    "contests": lambda case: 1 in sizes(case) and laid(case),
    "guards": lambda case, count: 1 in sizes(case) and single_under(case, count),
    "keeps_guard": lambda case, cards: passes_to(case, False, cards),
    "concedes": lambda case, cards: passes_to(case, True, cards),
    "keeps_bomb": lambda case, holding: (
        is_bomb(shape_called(holding)) and keeps_whole(case, holding) and "2" in ranks(unseen(case))
    ),
    "leaves_one_play": lambda case, cards: (
        notation(cards) == left(case) and plays_needed(case) == 1
    ),
    "keeps_whole": keeps_whole,
    "takes_lead": lambda case: is_top(case, laid(case)),
    "only_a_bomb": lambda case: is_top(case, laid(case)) and a_bomb_is_out(case),
    "presses": single_under,
    "fears_chop": lambda case, cards: keeps(case, cards) and "2" in cards and a_bomb_is_out(case),
    "wins_back": lambda case, cards: (
        keeps(case, cards)
        and is_top(case, notation(cards))
        and list(ranks(laid(case)).values()) == list(ranks(notation(cards)).values())
    ),
    "keeps_top": lambda case, cards: keeps(case, cards) and is_top(case, notation(cards)),
    "saves_twos": lambda case, cards: keeps(case, cards) and set(ranks(notation(cards))) == {"2"},
    "cuts_loss": lambda case, shed, count: (len(laid(case)), min(sizes(case))) == (shed, count),
    "loose_card": loose_card,
    "fits_plan": lambda case, count: plays_needed(case) == count < plays_needed(case.other),
    "fewer_plays": lambda case, count, more: (
        plays_needed(case) == count < more == plays_needed(case.other)
    ),
    "lowest": lambda case, card: (
        notation(card)[0] == min(case.view.hand, key=height) and not keeps(case, card)
    ),
    "stays_in": lambda case, count: len(laid(case)) == count,
    "waits": lambda case, card, count: keeps(case, card) and higher(case, *notation(card)) == count,
    "holds_back": lambda case, cards: not laid(case) and keeps(case, cards),
    "raises": lambda case, cards: (
        shuts_out_more(case, cards) and notation(cards)[-1][0] in "3456789"
    ),
    "harder_to_beat": shuts_out_more,
    "only_twos": only_twos,
    "cheaper": lambda case, cards: (
        keeps(case, cards) and list(map(height, laid(case))) < list(map(height, laid(case.other)))
    ),
    "sheds": lambda case, count, fewer: (len(laid(case)), len(laid(case.other))) == (count, fewer),
    "keeps_for_later": lambda case, holding: (
        keeps_whole(case, holding)
        and set(laid(case.other)) <= set(left(case))
        and ranks(laid(case)) != shape_called(holding)
    ),
    "keeps_spare": keeps,
}

BOMB = "5S 5C 5D 5H"
PLANTED = [
    ("4S 5C 6D 7H 8S KD", "3D", "KD", "8S", "Leaves just one more play: 4♠ 5♣ 6♦ 7♥ 8♠"),
    ("4S 5C 6D 7H 8S QC AD", "3D", "QC", "6D", "Keeps the run 4–8, which 6♦ would break up"),
    ("3S 9C 9D", "8D", "pass", "9C", "Keeps the pair of 9s, which 9♣ would break up"),
    ("3S 4C 2D", "KD", "pass", "2D", "Saves 2♦ for a pile that matters more"),
    ("3S 4C 2S 2D", "KD", "pass", "2S", "Saves 2♠ for a pile that matters more"),
    ("3S JC KC", "9D", "KC", "JC", "Harder to beat than J♣, so more likely to win the lead"),
    ("3S 4C", "KD", "pass", None, "Forced: nothing in hand beats K♦"),
    (f"3S {BOMB} 9C", "2D", BOMB, "pass", "Chops 2♦, for 2 points"),
    (f"3S {BOMB} 9C", "4D", "9C", "5S", "Keeps the four 5s to chop a 2"),
    ("3S 2H", "KD", "2H", "pass", "Nobody can get in before the hand is out: next 3♠"),
]


def position(hand, pile, move, other, rival="3H 4H JS"):
    setup = {"hands": [hand, f"{pile} {rival}", "6S 7S TS"], "first": 1}
    game = new_game("thirteen", 3, setup=setup, scoring="southern" if move == BOMB else "simple")
    game.play(1, pile)
    game.play(2, "pass")
    return planted(game, move, other)


@pytest.mark.parametrize(("hand", "pile", "move", "other", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(hand, pile, move, other, words):
    case = position(hand, pile, move, other)
    assert str(case.reason) == words
    case.kinds_checked(CHECKS)


@pytest.mark.parametrize(
    ("hand", "move", "other"),
    [("3S 5C 2C 2D", "2D", "2C"), ("7C 7D 9C 9D", "9C", "7C")],
    ids=["nothing lies between them", "each breaks a pair"],
)
def test_a_difference_that_makes_no_difference_is_not_a_reason(hand, move, other):
    kinds = position(hand, "4D", move, other).kinds_checked(CHECKS)
    assert kinds <= ({"raises"} if other == "7C" else set())


@pytest.mark.parametrize("move", ["AD", "pass"])
def test_with_a_rival_on_one_card_the_reason_speaks_of_that(move):
    case = position("3S 5C AD", "KD", move, None, rival="4H")
    assert "rival" in str(reason_for(case.view, case.move))


def test_a_low_card_is_no_guard_against_a_last_card():
    case = position("4S 5C 9D", "3D", "5C", "4S", rival="KH")
    assert "guards" not in case.kinds_checked(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true_of_its_move_alone():
    houses = ({}, {"preset": "southern"}, {"twos_in_runs": True})
    houses += ({"pass_locks_out": False, "scoring": "southern"},)
    games = (
        cases_in(new_game("thirteen", 2 + seed % 3, seed=seed, **houses[seed % 4]), seed)
        for seed in range(24)
    )
    rare = [position(*each[:-1]) for each in PLANTED]
    assert_all_true_and_met("thirteen", chain(rare, *games), CHECKS)
