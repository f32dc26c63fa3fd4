from random import Random
from statistics import mean, stdev

import numpy as np
import pytest

from cardnight import new_bot, new_game
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.contest import new_scratch
from cardnight.games.sequence.kernel.evaluation import WON, rate_moves
from cardnight.games.sequence.kernel.sight import (
    CODES,
    context_of,
    five_feature,
    jack_features,
    look,
)
from cardnight.games.sequence.kernel.turns import act
from cardnight.games.sequence.kernel.weights import table_name, weights_for
from cardnight.games.sequence.notation import read_move
from cardnight.games.sequence.search import estimate
from cardnight.games.sequence.view import view
from tests.contract.playing import play_randomly
from tests.contract.variants import variant_cases
from tests.games.sequence.positions import crowded, position
from tests.games.sequence.probe import reshuffle_hidden
from tests.games.sequence.test_kernel import twin_of

EFFORTS = [1e-9, 0.02, 0.2]
SIX = "2H 3H 4H 6H 7C 8C"  # a rival with one card would seldom hold the one that wins
ONE = {"sequences_to_win": 1}


def choice(game, effort, seed=0):
    return str(new_bot("strong", seed, effort).choose(game.view(game.to_act[0])))


@pytest.mark.parametrize("variant", variant_cases("sequence"))
def test_estimates_are_legal_ordered_and_blind_to_hidden_cards(variant):
    rng = Random(str(variant))
    for game in variant.some_positions(rng, 2)[:-1]:
        seat = game.to_act[0]
        seen, keep = game.view(seat), rng.choice(game.legal_moves(seat))
        found = estimate(seen, 7, 0.005, keep)
        assert found == estimate(
            view(reshuffle_hidden(game._state, seat, rng), seat), 7, 0.005, keep
        )
        samples = {each.move: each.samples for each in found}
        assert len(samples) == len(found)
        assert set(samples) <= set(seen.legal)
        assert samples[keep] == found[0].samples
        values = [each.value for each in found]
        assert [1, *values, 0] == sorted([1, *values, 0], reverse=True)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.slow
def test_a_moves_rating_is_that_of_the_position_it_leaves(players):
    weights, rng = weights_for(table_name(players, players)), Random(players)
    (sight, *_), moves, ratings, _ = new_scratch()[1][3]
    game = new_game("sequence", players, seed=5, sequences_to_win=2)
    while not game.result:
        twin = twin_of(game._state)
        count = rate_moves(twin, weights, sight, moves, ratings)
        for move, rating in zip(moves[:count], ratings[:count], strict=True):
            if move >> 8 != at.NOWHERE:
                act(after := twin.copy(), move)
                look(after, fresh := np.zeros_like(sight))
                features = [*map(five_feature, fresh[CODES:]), *jack_features(after, 0)]
                afresh = weights[context_of(after, 0), features].sum()
                won = after[at.OUTCOME] != at.PLAYING
                assert rating == pytest.approx(WON if won else afresh, abs=1e-3)
        play_randomly(game, rng, moves=2)


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize(
    ("game", "best"),
    [
        (position("9H 5S KD", "2H", blue="b1 c1 d1", green="e6 f6 g6 h6", rules=ONE), {"5S@e1"}),
        (position("9H 5S KD", "2H 3C", green="b1 c1 d1", blue="f5 f6", rules=ONE), {"5S@e1"}),
        (position("9H 5S KD", "2H", "3C", red="b1 c1 d1", blue="f5 f6"), {"5S@e1"}),
        (position("9H 5S KD", SIX, "3C", green="b1 c1 d1", blue="f5 f6"), {"5S@e1"}),
        (position("9H JD KD", "2H", blue="b1 c1 d1", rules=ONE), {"JD@e1"}),
        (position("9H 2S KD", "2H", green="b1 g9"), {"dead 2S"}),
    ],
    ids=["win", "block", "block the last", "block the next", "win by jack", "exchange"],
)
def test_planted_positions(game, best, effort):
    assert {choice(game, effort, seed) for seed in range(3)} <= best


@pytest.mark.parametrize("team", ["blue", "green"], ids=["win", "block"])
def test_a_missed_win_or_block_is_a_clear_gap(team):
    hands = ("9H 5S KD 2C 3D 8H QS", "2H 3H 4H 6H 7C 8C TD")
    game, missed = position(*hands, rules=ONE, **{team: "b1 c1 d1"}), read_move("KD@c10")
    found = estimate(game.view(0), 1, 0.2, missed)
    worse = next(each for each in found if each.move == missed)
    assert str(found[0].move) == "5S@e1"
    assert found[0].value - worse.value > max(3 * worse.noise, 0.05 * (team == "green"))


@pytest.mark.slow
def test_noise_is_the_spread_of_the_gap_between_seeds():
    game, keep = position("9H 5S KD 2C", "2H 3H 4H 6H", green="b1 c1 d1", rules=ONE), "KD@c10"
    found = [estimate(game.view(0), seed, 0.02, read_move(keep)) for seed in range(60)]
    pairs = [(best, next(e for e in rest if str(e.move) == keep)) for best, *rest in found]
    spread = stdev(best.value - kept.value for best, kept in pairs)
    assert 0.6 < spread / mean(kept.noise for _, kept in pairs) < 1.4


def test_a_forced_move_still_has_a_chance():
    (only,) = estimate(position("JS", "2H 3H").view(0), 1, 0.02)
    assert str(only.move) == "pass"
    assert 0 < only.chance < 1


def test_on_a_full_board_someone_is_taken_to_hold_the_jack():
    (only,) = estimate(position("JD", "JS", **crowded()).view(0), 1, 0.02)
    assert only.chance != 0.5  # a guess without the jack would be a draw at once
