"""The kernel is the rules module's twin."""

import statistics
from collections import Counter
from random import Random

import numpy as np
import pytest

from cardnight import new_game
from cardnight.core.game import hands_of
from cardnight.games.thirteen.instant_wins import instant_win
from cardnight.games.thirteen.kernel import prices as kernel_prices
from cardnight.games.thirteen.kernel.dealing import deal, open_game
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.listing import MOST_MOVES, list_moves
from cardnight.games.thirteen.kernel.masks import ALL_CARDS, PACK_SIZE, mask_of, play_of
from cardnight.games.thirteen.kernel.picking import random_move
from cardnight.games.thirteen.kernel.points import points_of
from cardnight.games.thirteen.kernel.sampling import guess
from cardnight.games.thirteen.kernel.table import (
    CHOP_POINTS,
    DEBT,
    DEBTOR,
    FROZEN,
    OVER,
    PLACES,
    POSITION,
    TURN,
    YET_TO_LAY,
    make_move,
    new_table,
)
from cardnight.games.thirteen.kernel.weights import learned_weights
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import PACK, ascending
from cardnight.games.thirteen.prices import rot
from cardnight.games.thirteen.simulation import play_games
from tests.contract.playing import play_randomly
from tests.contract.variants import VARIANTS
from tests.games.thirteen.positions import clumped_hands, eventful_deal, eventful_move, position

pytestmark = pytest.mark.slow  # only entry points are cached, so these compile on every run


def table_with(hands, rules):
    table = new_table(len(hands), rules)
    table[: len(hands)] = [mask_of(hand) for hand in hands]
    open_game(table)
    return table


def listed(table, thrifty):
    moves = np.zeros(MOST_MOVES, np.int64)
    return moves[: list_moves(table, moves, thrifty)].tolist()


def ranks_of(play):
    return play >> PACK_SIZE, ((play & ALL_CARDS).bit_length() - 1) // 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_variant_agrees_move_by_move(players):
    rng, chops = Random(players), 0
    moves, dice = np.zeros(MOST_MOVES, np.int64), np.array([players])
    for variant in (v for v in VARIANTS if (v.name, v.players) == ("thirteen", players)):
        setups = [{"hands": list(map(" ".join, clumped_hands(players, rng)))} for _ in range(3)]
        for setup in (None, *setups):
            game = new_game("thirteen", players, rng.getrandbits(32), setup, **variant.rules)
            table = table_with(hands_of(game), Rules(**variant.rules))
            while game.result is None:
                (seat,) = game.to_act
                legal = {play_of(move.cards): move for move in game.legal_moves(seat)}
                assert table[TURN] == seat
                assert sorted(listed(table, False)) == sorted(legal)
                thrifty = listed(table, True)
                assert set(thrifty) <= set(legal)
                assert sorted(map(ranks_of, thrifty)) == sorted(set(map(ranks_of, legal)))
                play = random_move(table, moves, dice)
                assert play in legal
                make_move(table, play)
                game.play(seat, legal[play])
                chops += any(event.kind == "played" and event.chopped for event in game.events)
            assert_same_result(table, game)
    assert chops > 10


def assert_same_result(table, game):
    assert table[TURN] == OVER
    places = [table[PLACES + seat] for seat in game.result.places]
    assert places == list(range(len(places)))
    assert tuple(points_of(table, seat) for seat in range(game.players)) == game.result.points


def assert_same_ledger(table, view):
    seats = range(len(view.cards_left))
    chops = [*view.payments, *filter(None, [view.debt])]
    won = [sum(c.amount * ((c.payee == s) - (c.payer == s)) for c in chops) for s in seats]
    laid = {turn.seat for pile in view.history for turn in pile if turn.cards}
    assert [table[CHOP_POINTS + seat] for seat in seats] == won
    assert table[DEBT] == (view.debt.amount if view.debt else 0)
    assert view.debt is None or table[DEBTOR] == view.debt.payer
    assert table[FROZEN] == sum(1 << seat for seat in view.frozen)
    assert table[YET_TO_LAY] == sum(1 << seat for seat in seats if seat not in laid)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_southern_scoring_agrees_move_by_move_and_in_a_search_s_guesses(players):
    rng, reasons, weights = Random(players), Counter(), learned_weights("southern")
    moves, dice = np.zeros(MOST_MOVES, np.int64), np.array([players])
    for variant in 3 * [v for v in VARIANTS if (v.name, v.players) == ("thirteen", players)]:
        rules = variant.rules | {"scoring": "southern"}
        game = eventful_deal(players, rng, **rules)
        table = table_with(hands_of(game), Rules(**rules))
        while game.result is None:
            view, move = game.view(game.to_act[0]), eventful_move(game, rng)
            assert table[TURN] == view.seat
            assert_same_ledger(table, view)
            if view.debt or rng.random() < 0.1:
                known = knowledge_of(view, view.seat)
                guessed = known.start.copy()
                guess(known, guessed, guessed.copy(), moves, np.zeros(4), dice, weights, 0, 2)
                assert guessed[PLACES:POSITION].tolist() == table[PLACES:POSITION].tolist()
            make_move(table, play_of(move.cards))
            game.play(view.seat, move)
        assert_same_result(table, game)
        reasons.update(payment.reason for payment in game.result.payments)
    assert min(reasons[reason] for reason in ("cards", "place", "chop", "rot", "frozen")) > 5


def test_rot_agrees():
    rng = Random(1)
    for _ in range(1500):
        low = 4 * rng.randrange(10)
        hand = ascending(rng.sample(PACK[low : low + 4 * rng.randint(4, 8)], 13))
        assert kernel_prices.rot(mask_of(hand)) == rot(hand, Rules())[0], hand


def test_instant_wins_agree():
    rng, rules, reasons = Random(1), Rules(instant_wins="southern"), set()
    dragons = [PACK[suit::4] for suit in range(4)]
    for hands in (dragons, *(clumped_hands(4, rng) for _ in range(1500))):
        table, win = table_with(hands, rules), instant_win(tuple(hands), rules)
        assert (table[TURN] == OVER) == bool(win)
        if win:
            assert table[PLACES + win[0]] == 0
            reasons.add(win[1])
    assert reasons == {"dragon", "four_twos", "five_pairs", "six_pairs"}


def test_each_card_goes_to_each_seat_equally_often():
    table, pack, dice = new_table(3, Rules()), np.zeros(PACK_SIZE, np.int64), np.array([1])
    held = np.zeros((3, PACK_SIZE))
    for _ in range(4000):
        deal(table, pack, dice)
        assert int(table[0] | table[1] | table[2]).bit_count() == 39
        held += table[:3, None] >> np.arange(PACK_SIZE) & 1
    assert np.abs(held - 1000).max() < 120


@pytest.mark.parametrize(
    "rules", [{}, {"open_with_lowest": False}, {"open_with_lowest": False, "twos_in_runs": True}]
)
@pytest.mark.parametrize("answering", [False, True])
def test_the_random_move_is_uniform(rules, answering):
    hands = "3S 3H 4S 4C 5S 5D 5C 5H 6S KD AD 2S 2H", "4D 7C 7D 2C"
    game = position(*hands, first=None, **rules)
    table = table_with(hands_of(game), Rules(**rules))
    if answering:
        game.play(0, "3S")
        make_move(table, play_of(PACK[:1]))
    moves, dice = np.zeros(MOST_MOVES, np.int64), np.array([1])
    legal = [play_of(move.cards) for move in game.legal_moves(game.to_act[0])]
    drawn = Counter(random_move(table, moves, dice) for _ in range(1000 * len(legal)))
    assert sorted(drawn) == sorted(legal)
    assert all(860 < count < 1140 for count in drawn.values())


@pytest.mark.parametrize(("players", "rules"), [(2, {}), (4, {"play_out": True})])
def test_simulated_games_are_like_the_library_s(players, rules):
    games = [new_game("thirteen", players, seed, **rules) for seed in range(300)]
    for seed, game in enumerate(games):
        play_randomly(game, Random(seed))
    lengths = [len(game.history) for game in games]
    moves, wins = play_games(players, Rules(**rules), 1, 0, 20_000)
    error = statistics.stdev(lengths) / len(games) ** 0.5
    assert moves / 20_000 == pytest.approx(statistics.fmean(lengths), abs=4 * error)
    assert sum(wins) == 20_000
    for seat, won in enumerate(wins):
        share = statistics.fmean(seat in game.result.winners for game in games)
        assert won / 20_000 == pytest.approx(share, abs=0.1)


def test_batches_add_up():
    whole, start, end = (play_games(4, Rules(), 7, *part) for part in ((0, 90), (0, 40), (40, 50)))
    assert whole == (start[0] + end[0], [a + b for a, b in zip(start[1], end[1], strict=True)])
