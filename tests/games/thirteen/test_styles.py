"""What `strong` makes of the way that its rivals play."""

import statistics
from random import Random

import numpy as np
import pytest

from cardnight import new_game
from cardnight.core.game import hands_of
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.masks import mask_of, play_of
from cardnight.games.thirteen.kernel.plain import plain_move
from cardnight.games.thirteen.kernel.styles import styles_of
from cardnight.games.thirteen.kernel.table import make_move
from cardnight.games.thirteen.kernel.weights import learned_weights
from cardnight.games.thirteen.tactics import lowest, normal
from tests.contract.variants import VARIANTS
from tests.games.thirteen.positions import position
from tests.games.thirteen.test_kernel import table_with
from tests.games.thirteen.test_strong import acting_view, guesses


def chance_of_plain(view, seat):
    chances = styles_of(knowledge_of(view, view.seat), learned_weights("win"), 1)
    return sum(chance for seats, chance in enumerate(chances) if seats >> seat & 1)


@pytest.mark.slow
def test_the_plain_style_is_the_baseline_s_and_holds_no_skipped_card():
    rng, moves = Random(1), np.zeros(MOST_MOVES, np.int64)
    for variant in (variant for variant in VARIANTS if variant.name == "thirteen"):
        game = variant.deal(rng)
        table = table_with(hands_of(game), game.view(0).rules)
        while game.result is None:
            view = acting_view(game)
            move = lowest(view, rng)
            assert plain_move(table, moves) == play_of(move.cards)
            assert not knowledge_of(view, view.seat).skipped[view.seat] & mask_of(view.hand)
            make_move(table, play_of(move.cards))
            game.play(view.seat, move)


@pytest.mark.slow
def test_it_tells_a_plain_rival_from_a_skilled_one():
    views = []
    for seed in range(12):
        game, rng = new_game("thirteen", 4, seed), Random(seed)
        while game.result is None and len(game.history) < 32:
            view = acting_view(game)
            game.play(view.seat, (lowest if view.seat == 1 else normal)(view, rng))
        views += [game.view(0)] * (game.result is None)
    plain, skilled = (statistics.fmean(chance_of_plain(v, seat) for v in views) for seat in (1, 2))
    assert plain > skilled + 0.3


def test_no_rival_is_taken_for_plain_at_a_seat_s_first_turn():
    view = acting_view(position("3S 9S", "4S KD", "5S 6C", moves=["3S", "4S"]))
    assert chance_of_plain(view, 0) == chance_of_plain(view, 1) == 0


def test_a_card_that_was_held_back_rules_the_plain_style_out():
    game = position("3S 4S 5D", "9S KD 6C", moves=["3S", "pass", "4S", "9S"])
    assert chance_of_plain(acting_view(game), 1) == 0


@pytest.mark.slow
def test_a_plain_seat_that_passed_is_dealt_nothing_higher():
    view = acting_view(position("9S 3S 4H", "5S 7C 8D", "JS 6D", moves=["9S", "pass"]))
    assert all(table[1] < mask_of(view.pile) for table in guesses(view, 50, plain=0b10))
