import os
import subprocess
import sys

import pytest

from cardnight.games import GAMES
from tests.contract.playthrough import FOLDER, playthrough

SEEDED_BOTS = """
from cardnight import new_bot, new_game
from cardnight.bots.levels import LEVELS
from cardnight.games import GAMES

for name in GAMES:
    for level in LEVELS:
        game, bot = new_game(name, seed=3), new_bot(level, seed=3)
        while game.result is None:
            view = game.view(game.to_act[-1])
            game.play(view.seat, bot.choose(view) or view.legal[0])
        print(*(move for _, move in game.history), game.result)
"""


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_stored_game(name):
    stored = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    advice = "If the change is meant, run: python -m tests.contract.playthrough"
    assert playthrough(name).splitlines() == stored.splitlines(), advice


@pytest.mark.slow
def test_seeded_bots_play_the_same_games_in_every_process():
    def games(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", SEEDED_BOTS], env=env)

    assert games("1") == games("2") != b""
