from random import Random
from statistics import median, quantiles

import pytest

from cardnight.bots.levels import LEVELS
from cardnight.bots.reflexes import GLANCE, LONGEST_DISTRACTION, REACTION, Reflexes
from tests.games.speed.positions import position


def view(other_top="QC", hand="8H"):
    return position([hand, "6D"], centre=["7D", other_top]).view(0)


def test_a_better_level_reacts_sooner():
    medians = [REACTION[level] for level in LEVELS]
    assert medians == sorted(set(medians), reverse=True)


def test_delays_spread_around_the_median():
    reflexes, playable, delays = Reflexes(2.0, Random(1)), view(), []
    for _ in range(1000):
        reflexes.notice(playable, now=10.0)
        delays.append(reflexes.due - 10.0)
        reflexes.rest()
    low, *_, high = quantiles(delays, n=10)
    assert median(delays) == pytest.approx(2.0, rel=0.05)
    assert 1.2 < low < 1.5
    assert 2.7 < high < 3.3


def test_nothing_is_due_without_a_legal_move():
    reflexes = Reflexes(1.0, Random(1))
    reflexes.notice(view(), now=0.0)
    reflexes.notice(view(hand="2C"), now=0.1)
    assert reflexes.due is None


def test_the_delay_restarts_only_when_the_piles_change():
    reflexes = Reflexes(1.0, Random(1))
    reflexes.notice(view(), now=0.0)
    first = reflexes.due
    reflexes.notice(view(hand="8H 2C"), now=first - 0.01)
    assert reflexes.due == first
    reflexes.notice(view("KC"), now=first - 0.01)
    assert reflexes.due > first + 0.2


def test_a_busy_table_hurries_a_bot_but_never_below_a_glance():
    reflexes = Reflexes(1.0, Random(1))
    for change in range(20):
        now = change * 0.25
        reflexes.notice(view(("QC", "KC")[change % 2]), now)
        assert reflexes.due >= now + GLANCE
    assert now > LONGEST_DISTRACTION
    assert reflexes.due == now + GLANCE
