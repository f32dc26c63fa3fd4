"""A short run of benchmarks/bot_ladder.py."""

import itertools

import pytest

from benchmarks.bot_ladder import match
from cardnight.bots.levels import LEVELS
from cardnight.games import GAMES


@pytest.mark.parametrize(("lower", "higher"), list(itertools.pairwise(LEVELS)))
@pytest.mark.parametrize("name", GAMES)
def test_each_level_beats_the_one_below(name, lower, higher):
    assert match(name, higher, lower, games=120).clearly_better


def test_the_ladder_finds_no_better_bot_among_equals():
    standing = match("thirteen", "random", "random", games=120)
    assert abs(standing.share - standing.even_share) < 2 * standing.margin
