"""Planning, playing and scoring, in this process."""

from collections import Counter
from random import Random

import pytest

from cardnight.arena.deal import play_deal
from cardnight.arena.match import plan_match
from cardnight.arena.standings import interval, standings_of

OWN = "tests.arena.sample_bots:"


def standings(game, *bots, games=4, **terms):
    match = plan_match(game, bots, games, seed=1, **terms)
    return standings_of(match, [play_deal(match, deal, False, {}) for deal in range(match.deals)])


def test_each_bot_plays_each_side_of_a_deal():
    match = plan_match("thirteen", ["easy", "Easy", "random"], games=9)
    assert [each.name for each in match.entrants] == ["easy", "easy #2", "random"]
    assert match.games == 12
    for on_one_side in zip(*match.lineups(0), strict=True):
        assert Counter(on_one_side) == {0: 1, 1: 1, 2: 2}


def test_neighbours_change_from_deal_to_deal():
    match = plan_match("thirteen", ["easy", "normal", "random", "easy"], games=4, seed=1)
    assert len({min(match.lineups(deal)) for deal in range(60)}) == 6


def test_a_bot_takes_a_whole_team():
    result = standings("sequence", "normal", "random", players=4)
    assert [(bot.seats, bot.share) for bot in result.bots] == [(2, 1), (2, 0)]
    assert result.bots[0].rating.mu > result.bots[1].rating.mu


def test_the_table_grows_to_seat_the_bots_unless_its_size_is_given():
    assert plan_match("speed", ["easy"] * 3, games=1).players == 3
    with pytest.raises(ValueError, match="3 bots for 2 sides"):
        plan_match("sequence", ["easy"] * 3, games=1, players=4)


def test_duplicate_deals_cancel_the_luck_between_equals():
    result = standings("thirteen", OWN + "first", OWN + "first", games=40)
    assert [bot.share for bot in result.bots] == [0.25, 0.75]
    assert abs(result.bots[0].rating.mu - result.bots[1].rating.mu) < 2


@pytest.mark.parametrize(
    "name", ["first", "chancy", "Plain", "Seeded", "remembering", "factory", "seeded_factory"]
)
def test_each_form_of_bot_plays_and_repeats(name):
    result = standings("thirteen", OWN + name, "random", games=12)
    assert not result.forfeits
    assert result == standings("thirteen", OWN + name, "random", games=12)


@pytest.mark.parametrize(
    ("game", "name", "cause"),
    [
        ("thirteen", "raises", "RuntimeError: [/bold] ?[31m oops (sample_bots.py, line"),
        ("thirteen", "exits", "SystemExit: 3"),
        ("thirteen", "nonsense", "42 is not a move"),
        ("thirteen", "waits", "None is not a move"),
        ("thirteen", "cheats", "It chose “2S 2C 2D 2H 3S”"),
        ("sequence", "Stillborn", "no weights"),
        ("speed", "nonsense", "42 is not a move"),
        ("speed", "Instant", "seconds above 0, not 0"),
    ],
)
def test_a_faulty_bot_forfeits(game, name, cause):
    result = standings(game, OWN + name, "random")
    assert [(bot.forfeits, bot.share) for bot in result.bots] == [(4, 0), (0, 1)]
    assert all(cause in forfeit.cause for forfeit in result.forfeits)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("clever", "Choose random, easy, normal or strong"),
        ("nowhere:bot", "No module named 'nowhere'$"),
        (OWN + "missing", "no attribute 'missing'"),
        (OWN + "Needy", "is not a bot"),
        (OWN + "_hands", "is not a bot"),
    ],
)
def test_what_is_no_bot_is_refused(bot, message):
    with pytest.raises(ValueError, match=message):
        standings("thirteen", bot, "easy")


def test_a_bot_may_set_its_reaction():
    assert standings("speed", OWN + "Quick", OWN + "Plain", games=20).bots[0].share > 0.8


def test_intervals_cover_the_truth_when_a_deal_decides_all_its_games():
    random = Random(1)
    runs = [interval([float(random.random() < 0.3) for _ in range(50)]) for _ in range(600)]
    assert 0.93 < sum(low <= 0.3 <= high for low, high in runs) / len(runs) < 0.98


def test_intervals_narrow_as_deals_agree_and_never_close():
    def width(shares):
        low, high = interval(shares)
        return high - low

    assert width([0, 1] * 50) > 3 * width([0.5] * 96 + [0, 1] * 2) > 0
    assert interval([1.0] * 20) == pytest.approx((0.839, 1), abs=0.001)
