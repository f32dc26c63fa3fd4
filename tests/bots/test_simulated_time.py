from random import Random

from cardnight import new_bot, new_game
from cardnight.bots.reflexes import Reflexes
from cardnight.bots.simulated_time import play_on_simulated_time


def play(seed, medians, bots=None):
    game = new_game("speed", players=len(medians), seed=seed)
    bots = bots or [new_bot("easy", seed=seed) for _ in medians]
    random = Random(seed)
    seconds = play_on_simulated_time(game, bots, [Reflexes(each, random) for each in medians])
    return game, seconds


def test_a_seeded_game_repeats():
    (first, first_seconds), (second, second_seconds) = play(1, [1, 1, 1]), play(1, [1, 1, 1])
    assert first.result is not None
    assert (first.history, first_seconds) == (second.history, second_seconds)


def test_the_time_taken_follows_the_reactions():
    assert play(1, [2, 2])[1] == 2 * play(1, [1, 1])[1] > 0


def test_the_quicker_of_two_like_bots_mostly_wins():
    assert sum(play(seed, [3, 1])[0].result.winners == (1,) for seed in range(40)) > 28


def test_a_game_ends_even_if_every_bot_only_waits():
    class Idle:
        def choose(self, view):
            return None

    assert play(1, [1, 1], [Idle(), Idle()])[0].result is not None
