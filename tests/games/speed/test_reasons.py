"""Each reason is checked by counting ranks, or by making the move."""

from itertools import chain

import pytest

from cardnight import new_game
from tests.games.claims import assert_all_true_and_met, cases_in, notation, planted

RANKS = "23456789TJQKA"


def top_of(case):
    return case.view.tops[case.move.pile]


def steps(by):
    def check(case, card, top):
        [card], [top] = notation(card), notation(top)
        apart = (RANKS.index(card[0]) - RANKS.index(top[0])) % len(RANKS)
        return (case.move.cards, top_of(case), apart) == ((card,), top, by % len(RANKS))

    return check


def sets_up(case, card, next):
    [card], [following] = notation(card), notation(next)
    rest = list(case.view.hand)
    rest.remove(card)
    legal = map(str, case.after.legal_moves(case.seat))
    return following in rest and f"{following}@{case.move.pile}" in legal


def would_be_caught(case):
    game = case.after
    game.play((case.seat + 1) % game.players, "catch")
    return game.events[0].foul


def catches_a_foul(case):
    return case.after.events[0].foul


def stuck(case):
    moves = chain(*map(case.game.legal_moves, range(case.game.players)))
    return str(case.move) == "flip" and not any("@" in str(move) for move in moves)


def shed(case):
    return case.view.cards_left[case.seat] - case.after.view(None).cards_left[case.seat]


CHECKS = {
    "calls": lambda case: case.after.result.winners == (case.seat,),
    "stuck": stuck,
    "foul_seen": catches_a_foul,
    "foul_guessed": lambda case: str(case.move) == "catch" and case.view.catchable,
    "joker_needed": lambda case: not would_be_caught(case),
    "joker_risked": would_be_caught,
    "empties": lambda case: "speed" in map(str, case.after.legal_moves(case.seat)),
    "run": lambda case, count: shed(case) == count > 1,
    "sets_up": sets_up,
    "on_joker": lambda case: top_of(case) == "JK",
    "same": steps(0),
    "one_up": steps(1),
    "one_down": steps(-1),
}

EVERY_EXTRA = {"doubles": True, "sequences": True, "jokers": True}
PLANTED = [
    ("8H 9C 3D", "8H@0", "9♣ can follow on 8♥"),
    ("8H 9C JK", "8H@0", "8♥ is one up from 7♦"),
    ("8H 9C 3D", "8H 9C@0", "Sheds 2 cards in one run"),
    ("AH 4D", "AH@1", "A♥ is one up from K♣"),
    ("7H 4D", "7H@0", "7♥ has the same rank as 7♦"),
    ("8H", "8H@0", "Empties the hand, which leaves only the call"),
    ("JK 3D 4D", "JK@0", "Nothing goes without a joker, so it is no foul"),
    ("JK 8H 4D", "JK@0", "Spends a joker while another card fits, and risks a catch"),
]


def dealt(hand):
    return new_game(
        "speed", setup={"hands": [hand, "2D 4S"], "centre": ["7D", "KC"]}, **EVERY_EXTRA
    )


@pytest.mark.parametrize(("hand", "move", "words"), PLANTED)
def test_a_planted_position_gets_its_weightiest_reason(hand, move, words):
    case = planted(dealt(hand), move)
    assert str(case.reason) == words
    case.assert_true(CHECKS)


@pytest.mark.slow
def test_every_kind_of_reason_occurs_and_is_true():
    houses = ({}, EVERY_EXTRA, {"jokers": True}, {"jokers": True, "doubles": True})
    games = (
        cases_in(new_game("speed", 2 + seed % 3, seed=seed, **houses[seed % 4]), seed)
        for seed in range(36)
    )
    assert_all_true_and_met("speed", chain(*games), CHECKS)
