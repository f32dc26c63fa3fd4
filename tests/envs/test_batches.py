import copy
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

from cardnight import BadArgument, IllegalMove, UnreadableMove, envs, new_bot, new_game
from cardnight.games import GAMES
from cardnight.games.thirteen.shapes import combination_of
from tests.contract.variants import Variant, variant_cases
from tests.envs.mirror import follow_reshuffle, mirror_of

EVERY_OPTION = {"doubles": True, "sequences": True, "jokers": True}
SOUTHERN = {"bombs": "southern", "scoring": "southern", "play_out": True}
SOME_VARIANTS = [case for name in GAMES for case in Random(0).sample(variant_cases(name), 12)]


def at_random(step, rng):
    return [rng.choice(np.flatnonzero(mask)) for mask in step.action_mask]


def history(batch, steps=150):
    rng, step = Random(0), batch.reset()
    seen = []
    for _ in range(steps):
        step = batch.step(at_random(step, rng))
        seen.append(b"".join(array.tobytes() for array in step))
    return seen


def side_by_side(variant, deals, choose=None):
    """Holds a batch to the rules. Yields the batch, the library's view and the observation."""
    rng, encoding = Random(str(variant)), GAMES[variant.name].load_encoding()
    batch = envs.batch(variant.name, 2, variant.players, rng.getrandbits(64), **variant.rules)
    step, row = batch.reset(), batch._games[1]
    assert not step.done.any()
    assert not step.rewards.any()
    for _ in range(deals):
        game = mirror_of(variant, row)
        while game.result is None:
            follow_reshuffle(game, row)
            seat = int(step.seat[1])
            assert seat in game.to_act
            view = game.view(seat)
            observation, mask = batch.observe(view)
            assert np.array_equal(step.observation[1], observation)
            assert np.array_equal(step.action_mask[1], mask)
            legal = batch.legal_actions(view)
            assert {action: batch.move(1, action) for action in legal} == legal
            yield batch, game, seat, step.observation[1]
            actions = at_random(step, rng)
            if choose:
                actions[1] = choose(view, legal)
            step = batch.step(actions)
            if legal[actions[1]] is not None:
                game.play(seat, legal[actions[1]])
            assert step.done[1] == bool(game.result)
            due = encoding.rewards(game.result, game.players) if game.result else [0] * game.players
            assert step.rewards[1].tolist() == list(due)


def parts_used(variant, deals):
    return {
        part
        for batch, _, _, observation in side_by_side(variant, deals)
        for part, span in batch.layout.items()
        if observation[span].any()
    }


@pytest.mark.parametrize("variant", SOME_VARIANTS)
def test_masks_observations_and_rewards_match_the_rules_move_by_move(variant):
    assert sum(1 for _ in side_by_side(variant, 2)) > 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "deals", "rare"),
    [
        (Variant("speed", 2, {}), 60, ["reshuffled", "stuck"]),
        (Variant("speed", 5, EVERY_OPTION), 10, ["joker_seat", "joker_pile"]),
        (Variant("thirteen", 4, SOUTHERN), 60, ["debt", "places"]),
        (Variant("sequence", 3, {"sequences_to_win": 2}), 8, ["locked", "exchanged"]),
    ],
    ids=str,
)
def test_they_match_in_rare_positions(variant, deals, rare):
    assert set(rare) <= parts_used(variant, deals)


@pytest.mark.slow
def test_they_match_when_a_seat_is_frozen():
    def keep_a_seat_silent(view, legal):
        return min(legal) if view.seat == 3 else max(legal)

    positions = side_by_side(Variant("thirteen", 4, SOUTHERN), 6, keep_a_seat_silent)
    assert sum(bool(game.view(seat).frozen) for _, game, seat, _ in positions)


@pytest.mark.slow
def test_they_match_on_a_choice_of_five():
    positions = side_by_side(Variant("sequence", 2, {}), 20, lambda view, legal: max(legal))
    made = [game.last_move for _, game, _, _ in positions if game.history]
    assert any(getattr(move, "ends", None) for move in made)


@pytest.mark.parametrize("variant", [Variant(name, 3, {}) for name in GAMES], ids=str)
def test_an_observation_holds_no_hidden_card(variant):
    rng = Random(0)
    for batch, game, seat, observation in side_by_side(variant, 1):
        other = game.copy()
        other._state = variant.probe.reshuffle_hidden(game._state, seat, rng)
        assert np.array_equal(batch.observe(other.view(seat))[0], observation)


def gist(move):
    """All of a move but the suits that actions leave out."""
    if not getattr(move, "cards", None):
        return str(move)
    if hasattr(move, "pile"):
        return move.pile, tuple(card.rank for card in move.cards)
    return combination_of(move.cards).shape, move.cards[-1]


@pytest.mark.parametrize(
    "variant", [Variant("thirteen", 4, {}), Variant("speed", 3, EVERY_OPTION)], ids=str
)
def test_an_action_has_one_meaning_and_only_suits_are_left_out(variant):
    meanings = {}
    for batch, game, seat, _ in side_by_side(variant, 4):
        view = game.view(seat)
        legal = batch.legal_actions(view)
        assert {gist(move) for move in legal.values() if move} == set(map(gist, view.legal))
        assert (None in legal.values()) == (list(map(str, view.legal)) == ["catch"])
        for action, move in legal.items():
            assert meanings.setdefault(action, gist(move)) == gist(move)


def test_thirteen_plays_the_lowest_suits_under_the_highest_card():
    view = new_game("thirteen", setup={"hands": ["3S 3H 4C 4D 5S 5C 5H", "9S"]}).view(0)
    moves = envs.batch("thirteen", 1, 2).legal_actions(view).values()
    assert {str(move) for move in moves} == {
        *("3S", "3S 3H", "3S 4C 5S", "3S 4C 5C", "3S 4C 5H"),
        *("3S 3H 4C 4D 5S 5C", "3S 3H 4C 4D 5S 5H"),
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_on_any_number_of_threads(name):
    alone = history(envs.batch(name, 7, seed=1))
    assert history(envs.batch(name, 7, seed=1, threads=3)) == alone
    assert history(envs.batch(name, 7, seed=1, threads=20), 5) == alone[:5]
    assert history(envs.batch(name, 7, seed=2), 5) != alone[:5]


@pytest.mark.parametrize("name", GAMES)
def test_a_reset_deals_afresh_unless_it_is_given_the_seed_again(name):
    batch = envs.batch(name, 5, seed=1)
    first = batch.reset().observation.copy()
    assert len(np.unique(first, axis=0)) == 5
    history(batch, 30)
    assert not np.array_equal(batch.reset().observation, first)
    assert np.array_equal(batch.reset(seed=1).observation, first)


@pytest.mark.parametrize("name", GAMES)
def test_any_seat_may_be_first(name):
    seats = Counter(envs.batch(name, 400, 4, seed=1).reset().seat.tolist())
    assert all(60 < seats[seat] < 140 for seat in range(4))


def test_the_arrays_are_reused_and_scribbles_on_them_do_no_harm():
    batch, twin, rng = envs.batch("speed", 4, seed=1), envs.batch("speed", 4, seed=1), Random(0)
    first = batch.reset()
    twin.reset()
    actions = at_random(first, rng)
    for array in first:
        array[...] = 99
    second = batch.step(actions)
    assert all(map(np.shares_memory, first, second))
    assert all(map(np.array_equal, second, twin.step(actions)))


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_action_is_refused_before_the_kernel_sees_it(name, monkeypatch):
    batch = envs.batch(name, 3, seed=1)
    step = batch.reset()
    good, masked = at_random(step, Random(0)), int(step.action_mask[2].argmin())
    step.action_mask[:] = True
    before = pickle.dumps(batch)
    monkeypatch.delattr(GAMES[name].load_batch(), "advance")
    with pytest.raises(IllegalMove, match=f"Action {masked} is not legal in game 2"):
        batch.step([*good[:2], masked])
    with pytest.raises(IllegalMove):
        batch.move(2, masked)
    for action in (-1, batch.action_count, 2**40, 2**64 - 1, 10**30, 1.0, np.nan, "1", None, [1]):
        with pytest.raises(UnreadableMove):
            batch.step([*good[:2], action])
        with pytest.raises(UnreadableMove):
            batch.move(2, action)
    huge = np.full(3, 2**64 - 1, np.uint64)
    for actions in (good[:2], good * 2, [good], good[0], None, "abc", np.ones(3, bool), huge):
        with pytest.raises(UnreadableMove):
            batch.step(actions)
    assert pickle.dumps(batch) == before


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64, ">i4"])
def test_actions_may_be_of_any_integer_type(kind):
    batch = envs.batch("thirteen", 4, seed=1)
    actions = batch.reset().action_mask.argmax(axis=1)
    twin = copy.deepcopy(batch)
    strided = np.repeat(actions.astype(kind), 2)[::2]
    assert all(map(np.array_equal, batch.step(strided), twin.step(actions)))


def test_a_step_needs_a_reset():
    with pytest.raises(IllegalMove, match="reset"):
        envs.batch("thirteen", 1).step([0])


@pytest.mark.parametrize(
    "arguments",
    [{"size": 0}, {"size": 10**9}, {"size": 2.5}, {"threads": 0}, {"players": 9}, {"seed": "x"},
     {"jokers": True}, {"setup": {}}],
    ids=str,
)  # fmt: skip
def test_a_bad_argument_is_refused(arguments):
    with pytest.raises(BadArgument):
        envs.batch("thirteen", **{"size": 2, **arguments})


def test_a_view_or_a_game_from_elsewhere_is_refused():
    batch = envs.batch("thirteen", 2, 2)
    games = (new_game("speed"), new_game("thirteen", 3), new_game("thirteen", 2, play_out=True))
    for view in (None, new_bot(), *(game.view(0) for game in games)):
        with pytest.raises(BadArgument, match="same game"):
            batch.observe(view)
    with pytest.raises(BadArgument):
        batch.move(-1, 0)


@pytest.mark.slow
def test_a_batch_needs_neither_pettingzoo_nor_gymnasium():
    program = (
        "import sys; sys.modules.update(pettingzoo=None, gymnasium=None);"
        "import cardnight; cardnight.envs.batch('speed', 2).reset()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
