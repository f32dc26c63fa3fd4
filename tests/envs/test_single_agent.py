import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from cardnight import BadArgument, IllegalMove, UnreadableMove, envs
from cardnight.games import GAMES

CASES = [
    *((name, {}) for name in GAMES),
    ("speed", {"players": 3, "jokers": True, "sequences": True}),
    ("thirteen", {"scoring": "southern", "play_out": True}),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "rules"), CASES, ids=str)
def test_gymnasiums_checker_passes(name, rules):
    check_env(envs.single_agent(name, render_mode="ansi", **rules))


@pytest.mark.parametrize(("name", "rules"), CASES, ids=str)
def test_an_episode_is_a_deal_with_its_reward_at_the_end(name, rules):
    env = envs.single_agent(name, bots="easy", **rules)
    env.action_space.seed(1)
    seen, _ = env.reset(seed=1)
    over, rewards = False, []
    while not over:
        assert 0 in env.game.to_act
        assert np.array_equal(env.action_masks(), seen["action_mask"])
        seen, reward, over, truncated, info = env.step(env.action_space.sample(seen["action_mask"]))
        assert seen in env.observation_space
        assert (truncated, info) == (False, {"illegal": False})
        rewards.append(reward)
    due = GAMES[name].load_encoding().rewards(env.game.result, env.players)[0]
    assert rewards == [0] * (len(rewards) - 1) + [due]
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)


def test_a_masked_action_is_flagged_and_one_outside_the_space_is_refused():
    env = envs.single_agent("sequence")
    seen, _ = env.reset(seed=1)
    before = env.game.history
    for action in (-1, env.action_count, 1.5, None):
        with pytest.raises(UnreadableMove):
            env.step(action)
    assert env.game.history == before
    assert env.step(seen["action_mask"].argmin())[4] == {"illegal": True}
    assert env.game.history[len(before)][0] == 0


def test_gymnasium_can_make_a_vector_of_them():
    vector = gymnasium.make_vec(envs.single_agent("thirteen", 2, "easy").spec, 2)
    seen, _ = vector.reset(seed=1)
    assert not vector.step(seen["action_mask"].argmax(axis=1))[4]["illegal"].any()


@pytest.mark.parametrize("arguments", [{"bots": "best"}, {"render_mode": "rgb"}, {"seed": 1}])
def test_a_bad_argument_is_refused(arguments):
    with pytest.raises(BadArgument):
        envs.single_agent("speed", **arguments)
