"""The puzzles that ship."""

import subprocess
import sys
from collections import Counter
from itertools import islice
from math import factorial, prod

import pytest

from cardnight.puzzles.collection import LEVELS, THEMES, collection_of
from cardnight.puzzles.lines import main_line, obvious_move, refutation_of, replies_to, right_moves
from cardnight.puzzles.mining.miner import mine
from cardnight.puzzles.sequence import PLIES
from tests.puzzles import brute_force

GAMES = list(THEMES)


def starts(game, theme=None):
    collection = collection_of(game)
    return (collection.start_of(p) for p in collection.puzzles if theme in (None, p.theme))


def deals_behind(view):
    sizes = [left for seat, left in enumerate(view.cards_left) if seat != view.seat]
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


@pytest.mark.parametrize("game", GAMES)
def test_there_are_plenty_of_each_theme_and_level(game):
    puzzles = collection_of(game).puzzles
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 500
    counts = Counter(each for puzzle in puzzles for each in (puzzle.theme, puzzle.level))
    assert min(counts[each] for each in (*THEMES[game], *LEVELS)) >= 40


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_is_proved_again_and_the_obvious_move_usually_fails(game):
    failures = 0
    for start in starts(game):
        line = list(main_line(start))
        (_, right), (last, finishing) = line[0], line[-1]
        assert 1 <= len(right) <= len(start.view.legal) / 3
        assert replies_to(last.after(finishing[0]))[-1].ending == "solved"
        wrong = [move for move in (obvious_move(start), *start.view.legal) if move not in right]
        assert refutation_of(start.after(wrong[0]))[-1].ending == "failed"
        failures += obvious_move(start) not in right
    assert failures == 0.8 * len(collection_of(game).puzzles)


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES["thirteen"])
def test_thirteen_agrees_with_a_search_of_every_deal(theme):
    small = (start for start in starts("thirteen", theme) if deals_behind(start.view) <= 210)
    sample = list(islice(small, 4))
    assert len(sample) == 4
    for start in sample:
        assert set(map(str, right_moves(start))) == brute_force.thirteen_right_moves(start.view)


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES["sequence"])
def test_sequence_agrees_with_a_search_of_every_move(theme):
    plies = PLIES[theme]
    for start in islice(starts("sequence", theme), 1 if plies > 3 else 4):
        proved = brute_force.sequence_right_moves(start.view, plies, must_win=plies % 2 == 1)
        assert set(map(str, right_moves(start))) == proved


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_seed_gives_the_shipped_puzzles(game):
    shipped = collection_of(game)
    assert tuple(islice(mine(game, shipped.seed), 8)) == shipped.puzzles[:8]


def test_judging_loads_no_kernel_server_or_database():
    script = """
import sys
from cardnight.puzzles.attempt import Attempt
from cardnight.puzzles.collection import THEMES, collection_of
for game in THEMES:
    attempt = Attempt(game, collection_of(game).puzzles[0].id)
    while not attempt.is_solved:
        attempt.try_move(str(attempt.answer))
print(*{"numpy", "numba", "starlette", "sqlite3", "openskill"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\n"
