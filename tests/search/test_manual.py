import pytest

from cardnight import new_bot, new_game
from tests.test_docs import ROOT, examples_in


@pytest.mark.slow
def test_the_manuals_tree_search_beats_easy():
    (code,) = [each for each in examples_in(ROOT / "docs/search.md") if "class TreeSearch" in each]
    names = {}
    exec(code, names)
    wins = 0
    for number in range(10):
        game, seat = new_game("sequence", seed=number // 2, sequences_to_win=1), number % 2
        bots = {seat: names["TreeSearch"](number, iterations=80), 1 - seat: new_bot("easy", number)}
        while game.result is None:
            (turn,) = game.to_act
            game.play(turn, bots[turn].choose(game.view(turn)))
        wins += seat in game.result.winners
    assert wins >= 7
