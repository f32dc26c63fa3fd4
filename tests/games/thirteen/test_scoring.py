"""The ledger. The worked deals are in tests/contract/southern.toml."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import astuple

from cardnight import BadArgument, new_game
from cardnight.core.cards import CARDS
from cardnight.games.thirteen.encoding import features
from cardnight.games.thirteen.events import Froze
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.prices import rot
from tests.contract.variants import VARIANTS
from tests.games.thirteen.positions import eventful_deal, eventful_move, play, position, refusal

PAIRS, FOUR, HIGHER_FOUR = "4S 4C 5S 5C 6S 6C", "9S 9C 9D 9H", "JS JC JD JH"


def southern(*hands, **rules):
    return position(*hands, **{"preset": "southern"} | rules)


def lines(payments):
    return [(*astuple(each)[:4], " ".join(each.cards)) for each in payments]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_points_sum_to_zero_and_equal_the_payments(players):
    rng, reasons = Random(players), Counter()
    for variant in (v for v in VARIANTS if (v.name, v.players) == ("thirteen", players)):
        for scoring in ("simple", "southern", "southern"):
            game = eventful_deal(players, rng, **variant.rules | {"scoring": scoring})
            while game.result is None:
                game.play(game.to_act[0], eventful_move(game, rng))
            points, view = [0] * players, game.view(None)
            for payer, payee, amount, reason, cards in map(astuple, game.result.payments):
                assert amount > 0
                assert payer != payee
                assert bool(cards) == (reason in ("chop", "rot"))
                assert scoring == "southern" or reason in ("cards", "place", "instant_win")
                assert reason != "rot" or set(cards) <= set(game.view(payer).hand)
                points[payer] -= amount
                points[payee] += amount
                reasons[reason] += 1
            assert game.result.points == tuple(points)
            assert sum(game.result.points) == 0
            assert view.debt is None
            assert view.payments == tuple(p for p in game.result.payments if p.reason == "chop")
    assert min(reasons[reason] for reason in ("cards", "place", "chop", "rot", "frozen")) > 5


@pytest.mark.parametrize(
    ("hand", "amount"),
    [
        ("3S 3C 4S 4C AH", 0),
        ("2S 2C 2D 2H", 6),
        ("KS KC AS AC 2S 2H", 3),  # no 2 counts in a bomb
        ("3S 3C 4S 4C 5S 5C 5D 5H 6S 6C", 5),
        ("3S 3C 3D 3H 4S 4C 5S 5C 6S 6C", 7),
        ("3S 3C 4S 4C 5S 5C 9S 9C TS TC JS JC 2D", 8),
        ("3S 3C 4S 4C 5S 5C 6S 6C 7S 7C 8S 8C", 7),
    ],
)
def test_rot_is_split_in_the_dearest_way(hand, amount):
    cards = tuple(CARDS[code] for code in hand.split())
    assert rot(cards, Rules(twos_in_runs=True, penalty=3))[0] == 3 * amount


def test_a_stack_grows_in_the_view_and_is_paid_when_the_pile_is_cleared():
    game = southern("2H 3S", f"{PAIRS} 7H", f"{FOUR} TH", moves=["2H", PAIRS])
    assert game.events[0].worth == 2
    assert lines([game.view(None).debt]) == [(0, 1, 2, "chop", "2H")]
    view = play(game, FOUR).view(None)
    assert (game.events[0].worth, view.payments) == (5, ())
    assert lines([view.debt]) == [(1, 2, 5, "chop", f"2H {PAIRS}")]
    after = play(game, "pass", "pass").view(None)
    assert (after.debt, after.payments) == (None, (view.debt,))


def test_chopping_a_chop_that_went_out_cancels_nothing_and_starts_afresh():
    game = southern("2H 3S", f"3C {PAIRS}", f"3D {FOUR} TH", f"3H {HIGHER_FOUR} QH", first=1)
    play(game, "3C", "3D", "3H", "2H", PAIRS, FOUR)
    assert game.events[0].worth == 0
    play(game, HIGHER_FOUR, "pass", "pass")
    assert lines(game.view(None).payments) == [(0, 1, 2, "chop", "2H"), (2, 3, 4, "chop", FOUR)]


def test_frozen_seats_are_placed_clockwise_and_spare_the_second_its_rot():
    game = southern("4S 2S", "5S 2H", "3S 9S", "6S 7S", first=2, moves=["3S", "pass", "pass", "5S"])
    play(game, "9S")
    assert game.events[-2:] == (Froze(3), Froze(0))
    assert game.result.places == (2, 1, 3, 0)
    assert lines(game.result.payments) == [
        (3, 2, 4, "frozen", ""),
        (0, 2, 4, "frozen", ""),
        (0, 2, 1, "rot", "2S"),
    ]


def test_a_frozen_seat_is_told_why_it_cannot_play_and_never_leads():
    game = southern("3S 7S", "KS 2S", "5S 9S", "6S TH", moves=["3S", "pass", "5S", "6S", "7S"])
    assert refusal(game, "KS", seat=1).code == "frozen"
    assert play(game, "pass", "pass").to_act == (2,)


@pytest.mark.parametrize(("bomb_after_pass", "asked"), [(True, 1), (False, 0)])
def test_a_pass_can_be_final(bomb_after_pass, asked):
    game = position("3S 2S 4D", f"{FOUR} TH", "5D 6D", bomb_after_pass=bomb_after_pass)
    play(game, "3S", "pass", "5D", "2S")
    if not bomb_after_pass:
        play(game, "pass")
    assert game.to_act == (asked,)


def test_a_preset_is_expanded_and_an_option_beside_it_wins():
    rules = new_game("thirteen", preset="Southern_Cards", penalty=3).view(None).rules
    assert rules == Rules("southern", "southern", scoring="southern", penalty=3)
    assert new_game("thirteen", preset="classic").view(None).rules == Rules()


@pytest.mark.parametrize(
    "rules", [{"preset": "northern"}, {"penalty": 0}, {"penalty": 11}, {"penalty": True}]
)
def test_an_unknown_preset_or_penalty_is_refused(rules):
    with pytest.raises(BadArgument, match=next(iter(rules))):
        new_game("thirteen", **rules)


def test_an_observation_has_the_debt_under_southern_scoring_alone():
    hands, moves = ("2H 3S", f"{PAIRS} 7H", f"{FOUR} TH"), ["2H", PAIRS]
    assert features(southern(*hands, moves=moves).view(2))["debt"].values == [0, 2, 0]
    assert "debt" not in features(position(*hands, moves=moves).view(2))
