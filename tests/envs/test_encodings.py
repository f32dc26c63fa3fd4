"""Masks and observations, for every player count and option."""

from random import Random

import numpy as np
import pytest

from cardnight import envs, new_game
from tests.contract.test_secrets import reshuffled
from tests.contract.variants import variant_cases


def env_at(game, **rules):
    env = envs.make(game.name, game.players, **rules)
    env.reset(seed=0)
    env.game = game
    return env


def assert_mask_is_the_legal_moves(env, seat):
    agent = env.possible_agents[seat]
    observed, actions = env.observe(agent), env.legal_actions(agent)
    assert env.observation_space(agent).contains(observed)
    assert observed["action_mask"].dtype == np.int8
    assert np.flatnonzero(observed["action_mask"]).tolist() == sorted(actions)
    waits = [None] if env.game.name == "speed" else []
    assert list(actions.values()) == [*waits, *env.game.legal_moves(seat)]


@pytest.mark.parametrize("variant", variant_cases())
def test_masks_are_the_legal_moves_and_hidden_cards_change_nothing(variant):
    rng = Random(str(variant))
    env = envs.make(variant.name, variant.players, **variant.rules)
    other_hands = 0
    positions = []
    while len(positions) <= 2:  # a deal won as dealt has nothing between its start and its end
        positions = variant.some_positions(rng, 4)
    for game in positions:
        for seat in {*game.to_act[:1], rng.randrange(game.players)}:
            env.game = game
            assert_mask_is_the_legal_moves(env, seat)
            real = env.observe(f"player_{seat}")
            env.game = reshuffled(variant, game, seat, rng)
            np.testing.assert_equal(env.observe(f"player_{seat}"), real)
            other_hands += env.game._state.hands != game._state.hands
    assert other_hands


def numbered(env):
    assert_mask_is_the_legal_moves(env, 0)
    return {str(move): action for action, move in env.legal_actions("player_0").items()}


def test_thirteen_has_a_bit_for_each_card_of_the_sorted_hand():
    game = new_game("thirteen", setup={"hands": ["2H 5C 5S", "4S 9H"], "first": 1})
    game.play(1, "4S")
    assert numbered(env_at(game)) == {"pass": 0, "5S": 1, "5C": 2, "2H": 4}
    game.play(0, "2H")
    game.play(1, "pass")
    assert numbered(env_at(game))["5S 5C"] == 0b11


@pytest.mark.parametrize(
    "chips",
    ["b6 c6 d6 f6 g6 h6 i6", "e3 e4 e5 e7 e8 e9 e10", "b3 c4 d5 f7 g8 h9 i10", "h3 g4 f5 d7 c8 b9"],
)
def test_each_choice_of_five_is_an_action(chips):
    game = new_game("sequence", setup={"hands": ["2H JC JD", "3S"], "chips": {"blue": chips}})
    actions = numbered(env_at(game))
    for way, card in enumerate(("2H", "JC", "JD")):
        choices = {action for move, action in actions.items() if f"{card}@e6 " in move}
        assert len(choices) == 4
        assert choices < {53 + 100 * (5 + 5 * way + place) + 54 for place in range(5)}


def test_sequence_numbers_its_exchanges_and_jacks():
    setup = {"hands": ["2S JH 3S", "4S"], "chips": {"green": "b1 g9"}}
    actions = numbered(env_at(new_game("sequence", setup=setup)))
    assert (actions["dead 2S"], actions["3S@c1"], actions["JH@b1"]) == (1, 55, 454)


@pytest.mark.parametrize("hand", ["7H JK 9S JK JD", "7H 7H 8S 8S 5C", "JK JK JK JK 7C"])
def test_each_run_of_speed_is_an_action(hand):
    rules = {"sequences": True, "jokers": True}
    setup = {"hands": [hand, "2S", "2C"], "draw": ["3S", "", ""], "centre": ["6S", "8C", "QD"]}
    actions = numbered(env_at(new_game("speed", setup=setup, **rules), **rules))
    assert any(" " in move for move in actions)


def test_an_observation_counts_seats_from_the_observer():
    game = new_game("thirteen", setup={"hands": ["3S 9H", "4S 5S 2H", "6S"]})
    game.play(0, "3S")
    env = env_at(game)
    seen = env.observe("player_1")["observation"]
    ones = {name: np.flatnonzero(seen[part]).tolist() for name, part in env.layout.items()}
    assert seen[env.layout["cards_left"]].tolist() == [3, 1, 1]
    assert (ones["hand"], ones["pile"], ones["played"]) == ([4, 8, 51], [0], [104])
    assert (ones["turn"], ones["pile_owner"]) == ([0], [2])
