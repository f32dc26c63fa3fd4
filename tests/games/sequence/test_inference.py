from random import Random

import numpy as np
import pytest

from cardnight import new_game
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.geometry import CARD_NUMBERS
from cardnight.games.sequence.kernel.inference import holding_odds
from cardnight.games.sequence.kernel.playouts import guess
from cardnight.games.sequence.search import estimate, game_seen_in, margins_in
from cardnight.games.sequence.view import view
from tests.contract.variants import variant_cases
from tests.games.sequence.positions import play, position
from tests.games.sequence.probe import reshuffle_hidden


def odds_in(game):
    odds = holding_odds(margins_in(game.view(game.to_act[0])))
    return {card: odds[number] for card, number in CARD_NUMBERS.items()}


def test_before_the_rival_has_played_every_card_is_as_likely():
    assert set(odds_in(position("2S", "3S")).values()) == {1}


def test_a_rival_that_let_a_win_go_hardly_holds_the_card_for_it():
    game = position("2H", "9H", green="b1 c1 d1", first=1, rules={"sequences_to_win": 1})
    odds = odds_in(play(game, "9H@e7"))
    assert 0 < odds["5S"] < odds["7C"] / 4
    assert 0 < odds["JD"] < odds["7C"] / 4


def test_the_odds_favour_the_cards_that_a_rival_really_holds():
    bits = []
    for seed in range(4):
        game = new_game("sequence", seed=seed)
        while not game.result:
            seat = game.to_act[0]
            if len(game.history) % 5 == 4:
                odds = odds_in(game)
                held = game.view(1 - seat).hand
                usual = np.mean([odds[card] for card in (*held, *game._state.draw)])
                bits += [np.log2(odds[card] / usual) for card in held]
            game.play(seat, estimate(game.view(seat), 0, 0)[0].move)
    assert np.mean(bits) > 0.05


@pytest.mark.slow
def test_guesses_follow_the_odds():
    seen, odds = game_seen_in(position("2S", "3S").view(0)), np.full(len(CARD_NUMBERS), 0.01)
    odds[CARD_NUMBERS["JD"]] = 1
    game, dice, jacks = seen.copy(), np.ones(1, np.int64), 0
    for _ in range(1000):
        guess(seen, odds, game, dice)
        jacks += game[at.HANDS + 2] == 1 << CARD_NUMBERS["JD"]
    assert jacks / 1000 == pytest.approx(2 / (2 + 101 * 0.01), abs=0.05)


@pytest.mark.parametrize(
    "variant", [case for case in variant_cases("sequence") if case.values[0].players == 2]
)
def test_a_search_that_infers_is_blind_to_hidden_cards(variant):
    rng = Random(str(variant))
    for game in variant.some_positions(rng, 4)[:-1]:
        seat = game.to_act[0]
        twin = view(reshuffle_hidden(game._state, seat, rng), seat)
        assert estimate(game.view(seat), 7, 0.04) == estimate(twin, 7, 0.04)
