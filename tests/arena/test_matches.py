"""Planning, playing and scoring, in this process."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

import pytest

from cardnight.arena.deal import play_deal
from cardnight.arena.entrants import factory_of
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
    league = plan_match("sequence", ["easy"] * 3, games=1, players=4)
    assert (league.is_league, league.players, league.games) == (True, 4, 6)
    assert plan_match("speed", ["easy"] * 9, games=1).players == 2


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("bots", [5, 6, 7, 8, 12, 30])
@pytest.mark.parametrize("games", [1, 1000])
def test_a_league_is_even(players, bots, games):
    match = plan_match("thirteen", ["easy"] * bots, games, players, seed=1)
    tables = [match.lineups(deal)[0] for deal in range(match.deals)]
    played = Counter(bot for table in tables for bot in set(table))
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert match.games >= games
    assert list(played.values()) == [match.games // bots] * bots
    assert len(met) == comb(bots, 2)
    assert max(met.values()) - min(met.values()) <= (0 if players == 2 else 2)


def test_a_league_of_known_strengths_has_the_right_table():
    result = standings("sequence", "random", OWN + "raises", "normal", games=6, players=2)
    assert [(bot.games, bot.wins, bot.points) for bot in result.bots] == [
        (4, 2, None),
        (4, 0, None),
        (4, 4, None),
    ]
    against = [(each.bot, each.games, each.ahead) for each in result.bots[0].against]
    assert against == [(OWN + "raises", 2, 1), ("normal", 2, 0)]


def test_points_and_the_cross_table_follow_from_the_games():
    match = plan_match("thirteen", ["random", "easy", "normal", "easy", "random"], 20, seed=1)
    deals = [play_deal(match, deal, True, {}) for deal in range(match.deals)]
    records = [game.record for deal in deals for game in deal.outcomes]
    scores = [dict(zip(r.players, r.replay().result.points, strict=True)) for r in records]
    for bot in standings_of(match, deals).bots:
        own = [score for score in scores if bot.name in score]
        assert bot.points == pytest.approx(fmean(score[bot.name] for score in own))
        assert len(bot.against) == 4
        for rival in bot.against:
            gaps = [score[bot.name] - score[rival.bot] for score in own if rival.bot in score]
            ahead = fmean((gap > 0) + (gap == 0) / 2 for gap in gaps)
            assert (rival.games, rival.ahead) == (len(gaps), pytest.approx(ahead, abs=1e-6))


@pytest.mark.slow
def test_a_bot_that_always_raises_leaves_the_others_in_their_order():
    result = standings("thirteen", OWN + "raises", "random", "easy", "normal", games=160)
    raises, random, easy, normal = result.bots
    assert raises.wins <= raises.games - raises.forfeits < 8  # a deal may win before any move
    assert random.share < easy.share - 0.1 < normal.share - 0.2
    assert raises.points < random.points < easy.points < normal.points
    assert sum(bot.wins for bot in result.bots) == pytest.approx(160)


def test_nobody_wins_if_all_forfeit_and_a_bot_forfeits_a_game_once():
    result = standings("thirteen", OWN + "raises", OWN + "nonsense")
    assert [(bot.forfeits, bot.wins) for bot in result.bots] == [(4, 0), (4, 0)]


def test_each_strong_has_its_own_effort():
    match = plan_match("speed", ["Strong@0.50", "strong:2", "strong"], games=1, effort=3)
    assert [each.name for each in match.entrants] == ["strong@0.5", "strong@2", "strong"]
    made = [factory_of(each.bot, match.effort, match.folder)(0) for each in match.entrants]
    assert [bot.effort for bot in made] == [0.5, 2, 3]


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
        ("easy@2", "Only strong has an effort"),
        ("strong@lots", "above 0"),
        ("strong@0", "above 0"),
        ("exec:", "needs a command"),
        ("exec:node 'bot.js", "quotes closed"),
        ("exec:./absent", "is not a program"),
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
