"""Each reason is checked by counting ranks, or by making the move."""

from itertools import chain

import pytest

from cardnight import new_bot, new_game
from cardnight.bots.coach import advice_of
from cardnight.games.speed.evidence import saw_foul, unseen_ranks
from tests.games.claims import assert_all_true_and_met, cases_in, notation, planted


def laid(case):
    return getattr(case.move, "cards", ())


def left(case):
    rest = list(case.view.hand)
    for card in laid(case):
        rest.remove(card)
    return rest


def can_follow(case, cards, tops):
    return not cards or any(
        can_follow(case, cards[1:], [*tops[:pile], cards[0], *tops[pile + 1 :]])
        for pile, top in enumerate(tops)
        if cards[0][0] in case.view.fits["JK" if top == "JK" else top[0]]
    )


def sets_up(case, cards):
    cards = notation(cards)
    held = all(cards.count(card) <= left(case).count(card) for card in cards)
    return held and can_follow(case, cards, case.after.view(None).tops)


def openings(case):
    tops, unseen = case.after.view(None).tops, unseen_ranks(case.view).elements()
    return sum(any(rank in case.view.fits[top.rank] for top in tops) for rank in unseen)


def would_be_caught(case):
    if "JK" not in laid(case):
        return False
    game = case.after.copy()
    game.play((case.seat + 1) % game.players, "catch")
    return game.events[0].foul


def stuck(case):
    moves = chain(*map(case.game.legal_moves, range(case.game.players)))
    return str(case.move) == "flip" and not any("@" in str(move) for move in moves)


def catches(case):
    return str(case.move) == "catch"


CHECKS = {
    "only_fit": lambda case: laid(case) and case.view.legal == (case.move,),
    "calls": lambda case: case.after.result and case.after.result.winners == (case.seat,),
    "stuck": stuck,
    "foul_seen": lambda case: catches(case) and case.after.events[0].foul,
    "foul_guessed": lambda case: catches(case) and not saw_foul(case.view),
    "no_proof": lambda case: laid(case) and not saw_foul(case.view),
    "keeps_joker": lambda case: "JK" not in laid(case) and would_be_caught(case.other),
    "run": lambda case, count, fewer: (len(laid(case)), len(laid(case.other))) == (count, fewer),
    "sets_up": sets_up,
    "twin": lambda case, card: laid(case)[0].rank in [each.rank for each in left(case)],
    "shuts_out": lambda case: openings(case) == 0,
    "starves": lambda case, count, more: openings(case) == count < more == openings(case.other),
}

EVERY_EXTRA = {"doubles": True, "sequences": True, "jokers": True}
PLANTED = [
    ("8H 9C 6D", "8H@0", "6D@0", "Lets 9♣ follow straight away"),
    ("8H 9C 3D", "8H 9C@0", "8H@0", "Sheds 2 cards in one run, not 1"),
    ("8H 4D", "8H@0", None, "Forced: nothing else fits"),
    ("8H 8C 4D", "8H@0", "8C@0", "All but forced: every legal move comes to the same"),
    ("JK 8H 4D", "8H@0", "JK@0", "Keeps the joker, which is a foul while another card fits"),
]


def dealt(hand):
    setup = {"hands": [hand, "2D 4S"], "centre": ["7D", "KC"]}
    return new_game("speed", setup=setup, **EVERY_EXTRA)


@pytest.mark.parametrize(("hand", "move", "other", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(hand, move, other, words):
    case = planted(dealt(hand), move, other)
    assert str(case.reason) == words
    case.kinds_checked(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true_of_its_move_alone():
    houses = ({}, EVERY_EXTRA, {"jokers": True}, {"jokers": True, "doubles": True})
    games = (
        cases_in(new_game("speed", 2 + seed % 3, seed=seed, **houses[seed % 4]), seed)
        for seed in range(20)
    )
    assert_all_true_and_met("speed", chain(*games), CHECKS)


def test_a_hint_of_one_move_speaks_of_no_next_best():
    advice = advice_of(new_bot("strong", 1), dealt("8H 6D").view(0))
    assert (advice.choices, advice.reason.key) == ((), "coach.none_better")
