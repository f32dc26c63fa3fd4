"""A short run of the ladder in benchmarks/bot_strength.py. `strong` has tests of its own."""

import pytest

from benchmarks.bot_strength import ROWS, Row
from cardnight.arena.deal import play_deal
from cardnight.arena.standings import standings_of


def is_met(row, games):
    match = row.match(games)
    played = [play_deal(match, deal, False, {}) for deal in range(match.deals)]
    return row.verdict(standings_of(match, played))[1]


@pytest.mark.parametrize("row", ROWS["ladder"], ids=lambda row: f"{row.game}-{row.bot}")
@pytest.mark.slow
def test_each_level_beats_the_one_below(row):
    assert is_met(row, games=120 if row.game == "thirteen" else 40)


def test_the_ladder_finds_no_better_bot_among_equals():
    assert not is_met(Row("thirteen", "easy", "easy"), games=120)


def test_a_target_is_met_or_missed_by_its_figure():
    assert is_met(Row("thirteen", "normal", "lowest", at_least=0.1), games=20)
    assert not is_met(Row("thirteen", "normal", "lowest", over=0.9), games=20)
