from random import Random

import numpy as np
import pytest

from cardnight import new_game
from cardnight.core.cards import CARDS
from cardnight.games.sequence import search
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.contest import new_scratch
from cardnight.games.sequence.kernel.geometry import CARD_NUMBERS
from cardnight.games.sequence.kernel.inference import ODDS, new_notes
from tests.games.sequence.positions import play, position


@pytest.fixture
def odds_in(monkeypatch):
    def odds(game):
        notes = new_notes()
        monkeypatch.setattr(search, "new_notes", lambda: notes)
        search.estimate(game.view(game.to_act[0]), 1, 0)
        return {card: notes[ODDS][number] for card, number in CARD_NUMBERS.items()}

    return odds


def test_a_sequence_not_taken_tells_against_its_card(odds_in):
    game = position("KD 2C", "9H 3D", blue="b1 c1 d1")
    odds = odds_in(play(game, "KD@c10"))
    assert odds[CARDS["5S"]] < odds[CARDS["7H"]]


def test_nothing_is_inferred_before_a_play_or_among_three(odds_in):
    assert set(odds_in(position("KD 2C", "9H 3D")).values()) == {1}
    assert set(odds_in(play(position("KD 2C", "9H", "3D"), "KD@c10")).values()) == {1}


@pytest.mark.slow
def test_the_odds_favour_the_cards_that_the_rival_holds(odds_in):
    held, undrawn = [], []
    for seed in range(8):
        game = new_game("sequence", 2, seed=seed)
        for _ in range(24):
            seat = game.to_act[0]
            game.play(seat, search.estimate(game.view(seat), 1, 0)[0].move)
        odds, state = odds_in(game), game._state
        held += [odds[card] for card in state.hands[1 - state.turn]]
        undrawn += [odds[card] for card in state.draw]
    assert np.mean(held) > 1.1 * np.mean(undrawn)


def test_guesses_follow_the_odds(monkeypatch, odds_in):
    game = play(position("KD 2C 3C 4C 6C 7C 8C", "9H 3D", blue="b1 c1 d1"), "KD@c10")
    odds, (table, scratch) = odds_in(game), new_scratch()
    monkeypatch.setattr(search, "new_scratch", lambda: (0 * table, scratch))
    rng, guessed = Random(0), []
    for _ in range(200):
        search.estimate(game.view(1), rng.getrandbits(63), 0)
        hand = int(scratch[0][at.HANDS])
        guessed += [odds[card] for card, number in CARD_NUMBERS.items() if hand >> number & 1]
    by_chance = np.array(list(odds.values()))
    assert np.mean(guessed) > by_chance.mean() + by_chance.var() / by_chance.mean() / 2
