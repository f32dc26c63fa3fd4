import pickle
import runpy
import subprocess
import sys
from copy import deepcopy
from importlib.util import find_spec
from itertools import count

import numpy as np
import pytest
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from cardnight import IllegalMove, UnreadableMove, envs, new_bot, new_game
from cardnight.envs.races import MOST_IDLE_STEPS
from cardnight.games import GAMES


def started(name, seed=0, **more):
    env = envs.make(name, **more)
    env.reset(seed=seed)
    return env


def speed_at(seed, hands, centre):
    env = started("speed", seed)
    env.game = new_game("speed", setup={"hands": hands, "centre": centre})
    return env


def outcomes_of(env, *moves):
    actions = {
        each: env.action_of(each, move) for each, move in zip(env.agents, moves, strict=True)
    }
    return tuple(info["outcome"] for info in env.step(actions)[4].values())


def test_importing_the_package_loads_nothing_heavy():
    heavy = "{'numpy', 'pettingzoo', 'websockets'} & sys.modules.keys()"
    script = f"import sys, cardnight; cardnight.envs.make; assert not {heavy}"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r'-m pip install "pettingzoo>=[\d.]+"$'):
        envs.make("speed")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"players": 5}, "2, 3 or 4"), ({"render_mode": "rgb"}, "ansi"), ({"seed": 1}, "no option")],
)
def test_a_bad_argument_names_what_is_allowed(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        envs.make("thirteen", **arguments)


def test_a_seed_gives_the_deal_of_new_game_and_fixes_the_deals_after_it():
    first, second = started("thirteen", 7), started("thirteen", np.int64(7))
    assert first.view("player_0") == new_game("thirteen", seed=7).view(0)
    first.reset()
    second.reset()
    assert first.view("player_0") == second.view("player_0") != new_game("thirteen", seed=7).view(0)


def test_a_deal_won_as_dealt_is_dealt_again():
    seed = next(seed for seed in count() if new_game("thirteen", seed=seed).result)
    env = started("thirteen", seed)
    assert env.last()[0]["action_mask"].any()
    assert not any(env.terminations.values())
    assert env.view("player_0") == started("thirteen", seed).view("player_0")


@pytest.mark.parametrize(
    ("name", "rules"), [("thirteen", {}), ("thirteen", {"play_out": True}), ("sequence", {})]
)
def test_each_agent_is_paid_at_the_end(name, rules):
    env, bot, paid = started(name, players=4, **rules), new_bot("easy", seed=1), [0] * 4
    for agent in env.agent_iter():
        _, reward, over, _, _ = env.last(observe=False)
        paid[env.possible_agents.index(agent)] += reward
        env.step(None if over else env.action_of(agent, bot.choose(env.view(agent))))
    result = env.game.result
    assert [seat for seat in range(4) if paid[seat] == max(paid)] == list(result.winners)
    assert paid == list(result.points) if name == "thirteen" else sorted(paid) == [-1, -1, 1, 1]
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)


def test_an_illegal_action_in_a_turn_game_raises_and_changes_nothing():
    env = started("thirteen")
    with pytest.raises(IllegalMove, match="action_mask"):
        env.step(0)
    for action in (-1, 8192, None, 1.0, "1"):
        with pytest.raises(UnreadableMove, match="0 to 8191"):
            env.step(action)
    assert env.game.history == []


def test_pettingzoos_wrapper_can_end_the_deal_instead():
    env = TerminateIllegalWrapper(envs.make("thirteen"), illegal_reward=-1)
    env.reset(seed=0)
    agent = env.agent_selection
    env.last()
    env.step(0)
    assert all(env.terminations.values())
    assert env.rewards[agent] == -1


def test_a_race_is_won_at_random_and_its_loser_waits():
    def race(seed):
        env = speed_at(seed, ["7H 2S", "7C 2C"], ["6S", "QD"])
        outcomes = outcomes_of(env, "7H@0", "7C@0")
        assert len(env.game.history) == 1
        return outcomes

    races = [race(seed) for seed in range(12)]
    assert set(races) == {("moved", "beaten"), ("beaten", "moved")}
    assert races == [race(seed) for seed in range(12)]


def test_plays_on_different_piles_both_stand_and_calling_speed_wins():
    env = speed_at(0, ["7H", "KC 2C"], ["6S", "QD"])
    assert outcomes_of(env, "7H@0", "KC@1") == ("moved", "moved")
    _, rewards, over, _, _ = env.step({"player_0": 3})
    assert (rewards, env.agents) == ({"player_0": 1, "player_1": -1}, [])
    assert all(over.values())


def test_an_illegal_action_in_speed_waits():
    env = started("speed")
    assert env.step({"player_0": 3})[4]["player_0"] == {"outcome": "illegal"}
    assert env.game.history == []
    with pytest.raises(ValueError, match="no agent"):
        env.step({"player_2": 0})


def test_endless_waiting_truncates():
    env = speed_at(0, ["7H 2S", "7C 2C"], ["6S", "QD"])
    env.step({})
    outcomes_of(env, "7H@0", None)
    for _ in range(MOST_IDLE_STEPS):
        _, rewards, over, stalled, _ = env.step(dict.fromkeys(env.agents, 0))
    assert all(stalled.values())
    assert not any([*over.values(), *rewards.values(), *env.agents])


@pytest.mark.parametrize(
    ("name", "shown"), [("speed", "Centre: "), ("sequence", " 1  **  2♠"), ("thirteen", "To beat")]
)
def test_the_render_is_returned_or_printed(name, shown, capsys):
    text = started(name, render_mode="ansi").render()
    assert shown in text
    started(name, render_mode="human")
    assert capsys.readouterr().out == f"{text}\n\n"


@pytest.mark.parametrize("name", ["speed", "sequence", "thirteen"])
def test_an_environment_can_go_to_another_process(name):
    env = started(name)
    twin = pickle.loads(pickle.dumps(env))
    np.testing.assert_equal(twin.observe("player_0"), env.observe("player_0"))


def test_copies_deal_alike_only_once_seeded():
    def deals(env):
        copies = [deepcopy(env) for _ in range(4)]
        for each in copies:
            each.reset()
        return {each.view("player_0").hand for each in copies}

    env = envs.make("thirteen")
    assert len(deals(env)) == 4
    env.reset()
    assert len(deals(env)) == 4
    env.reset(seed=1)
    assert len(deals(env)) == 1


def test_discrete_need_not_be_generic(monkeypatch):
    """In Gymnasium 1.0 it is not."""
    monkeypatch.setattr("gymnasium.spaces.Discrete", lambda count: range(count))
    base = runpy.run_path(find_spec("cardnight.envs.base").origin)
    assert 0 in base["CardEnv"](GAMES["speed"], None, None, {}).action_space("player_0")
