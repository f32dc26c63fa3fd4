"""The search behind the `strong` bot."""

import statistics
from collections import Counter
from random import Random

import numpy as np
import pytest

from cardnight import new_game
from cardnight.bots.levels import new_bot
from cardnight.core.game import hands_of
from cardnight.games.thirteen.kernel.dealing import instant_claim
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.masks import mask_of, play_of
from cardnight.games.thirteen.kernel.outcomes import outcome
from cardnight.games.thirteen.kernel.sampling import guess
from cardnight.games.thirteen.kernel.table import INSTANT, POSITION, SEATS, make_move
from cardnight.games.thirteen.kernel.weights import learned_weights
from cardnight.games.thirteen.moves import read_move
from cardnight.games.thirteen.order import PACK
from cardnight.games.thirteen.search import estimate
from tests.contract.playing import play_randomly
from tests.contract.variants import VARIANTS
from tests.games.thirteen.positions import position
from tests.games.thirteen.test_kernel import table_with


def acting_view(game):
    return game.view(game.to_act[0])


def guesses(view, count, steps=24, plain=0):
    known, moves = knowledge_of(view, view.seat), np.zeros(MOST_MOVES, np.int64)
    dice = np.array([1])
    for _ in range(count):
        table, trial = known.start.copy(), known.start.copy()
        guess(
            known, table, trial, moves, np.zeros(SEATS), dice, learned_weights("win"), plain, steps
        )
        yield table


def replayed(hands, game, rules):
    table = table_with(hands, rules)
    for _, move in game.history:
        make_move(table, play_of(move.cards))
    return table


@pytest.mark.slow
def test_guesses_agree_with_all_that_was_seen():
    rng = Random(1)
    for variant in (variant for variant in VARIANTS if variant.name == "thirteen"):
        game = variant.deal(rng)
        dealt = hands_of(game)
        play_randomly(game, rng, rng.randrange(10 * variant.players))
        if game.result:
            continue
        view = acting_view(game)
        real = replayed(dealt, game, view.rules)
        played = [mask_of(hand) ^ int(real[seat]) for seat, hand in enumerate(dealt)]
        leader = game.history[0][0] if game.history else view.seat
        for table in (*guesses(view, 10), *guesses(view, 10, plain=0b1111 ^ 1 << view.seat)):
            assert table[SEATS:POSITION].tolist() == real[SEATS:POSITION].tolist()
            assert table[view.seat] == real[view.seat]
            hands = [int(table[seat]) | cards for seat, cards in enumerate(played)]
            assert sum(hands).bit_count() == 13 * variant.players
            assert not any(instant_claim(hand, table[INSTANT]) for hand in hands)
            assert hands[leader] & sum(hands) & -sum(hands)
        assert estimate(view, 1, 1e-9)[0].move in view.legal


@pytest.mark.slow
def test_the_leader_s_unshown_lowest_card_is_guessed_fairly():
    game = position("3C KS", "4S 9S", first=None, moves=["KS"], open_with_lowest=False)
    held = Counter(int(table[0]) for table in guesses(acting_view(game), 2000, steps=0))
    assert set(held) == {mask_of([card]) for card in PACK[:4]}
    assert all(420 < count < 580 for count in held.values())


@pytest.mark.slow
def test_a_pass_suggests_a_low_hand():
    game = position("9S 3S 4H", "5S", "JS 6D", moves=["9S", "pass"])
    view = acting_view(game)
    blind, wary = (
        statistics.fmean(table[1] > mask_of(view.pile) for table in guesses(view, 500, steps))
        for steps in (0, 24)
    )
    assert wary < blind - 0.2


def test_hidden_cards_change_nothing():
    mine = "3S 4S 5D 9C 9H KD 2S"
    games = [position(mine, *others) for others in (("2H 2D", "AS"), ("3C 7D", "6H"))]
    assert estimate(games[0].view(0), 5, 0.02) == estimate(games[1].view(0), 5, 0.02)
    assert len({new_bot("strong", 5, 0.02).choose(game.view(0)) for game in games}) == 1


@pytest.mark.parametrize(
    ("hands", "moves", "right", "wrong"),
    [
        (("3S 4S 5S", "KS"), [], "3S 4S 5S", "3S"),
        (("3S 2H", "KS"), [], "2H", "3S"),
        (("3S 3C 4D", "KS"), [], "3S 3C", "4D"),
        (("2S 9D", "3S 3C 3D 3H 4S"), ["2S"], "3S 3C 3D 3H", "pass"),
        (("4S 9D", "5S 6S 6C 2H"), ["4S"], "2H", "5S"),
    ],
)
def test_a_missed_win_is_a_clear_gap(hands, moves, right, wrong):
    found = estimate(acting_view(position(*hands, moves=moves)), 1, 0.05, keep=read_move(wrong))
    best, missed = found[0], next(each for each in found if str(each.move) == wrong)
    assert (str(best.move), best.chance) == (right, 1)
    assert best.value - missed.value > max(0.3, 4 * missed.noise)
    assert missed.samples == best.samples


def test_it_plays_for_second_place_once_first_is_gone():
    game = position("4S", "3S 2H", "KS", moves=["4S"], play_out=True)
    best = estimate(acting_view(game), 1, 0.02)[0]
    assert (str(best.move), best.chance, best.value) == ("2H", 0, 0.5)


@pytest.mark.parametrize("rules", [{}, {"play_out": True}])
def test_outcomes_follow_the_points(rules):
    game = new_game("thirteen", 4, 2, **rules)
    dealt = hands_of(game)
    play_randomly(game, Random(2))
    table = replayed(dealt, game, game.view(0).rules)
    assert tuple(outcome(table, seat, True) for seat in range(4)) == game.result.points


def test_points_count_the_cards_left():
    best = estimate(position("3S", "4S 5S 9D").view(0), 1, 0.01, points=True)[0]
    assert (best.chance, best.value) == (1, pytest.approx((3 + 13) / 26))


@pytest.mark.slow
def test_noise_is_the_spread_of_the_gap():
    view = position("3S 5D 9C 9H KD", "4S 6S 7H TD", "8S JC QD").view(0)
    found = [estimate(view, seed, 0.05, keep=read_move("KD")) for seed in range(60)]
    usual = Counter(each[0].move for each in found).most_common(1)[0][0]
    pairs = [(f[0], e) for f in found for e in f if f[0].move == usual and str(e.move) == "KD"]
    spread = statistics.stdev(best.value - kept.value for best, kept in pairs)
    assert statistics.fmean(kept.noise for _, kept in pairs) == pytest.approx(spread, rel=0.35)


def test_southern_points_count_a_chop_that_is_already_on_the_pile():
    game = position(
        "2H 3S", "9S 9C 9D 9H KD", moves=["2H", "9S 9C 9D 9H", "pass"], scoring="southern"
    )
    best = estimate(game.view(1), 1, 0.01, points=True)[0]
    worst, span = 32, 64
    assert best.chance == 1
    assert 3 <= best.value * span - worst <= 5  # the chop, a card, and perhaps its rot


def test_a_frozen_seat_is_no_rival():
    moves = ["3S", "pass", "5S", "6S", "7S"]
    game = position("3S 7S", "KS", "5S 9S", "6S TH", moves=moves, preset="southern")
    best = estimate(game.view(2), 1, 0.01)[0]
    assert (str(best.move), best.chance, best.value) == ("9S", 0, pytest.approx(2 / 3))
