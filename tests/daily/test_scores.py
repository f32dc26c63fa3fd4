"""Days, streaks, scores and par, with no server."""

import pytest

from cardnight.bots.levels import BuiltInBot
from cardnight.core.errors import BadArgument
from cardnight.daily import days, par
from cardnight.daily.contests import new_daily
from cardnight.daily.scores import AgainstPar, Score, against_par, measure_of, merit
from cardnight.games import GAMES


@pytest.mark.parametrize(
    ("played", "length"),
    [
        ([], 0),
        (["2028-03-01", "2028-02-29", "2028-02-28", "2028-02-26"], 3),
        (["2028-02-29", "2028-02-28"], 2),
        (["2028-02-28", "2028-02-27"], 0),
    ],
)
def test_a_streak_ends_today_or_yesterday(played, length):
    assert days.streak(played, "2028-03-01") == length


@pytest.mark.parametrize("given", ["2027-01-02", "20270101", "2026-W01-1", "0001-01-01", "", "\0"])
def test_only_a_day_that_has_begun_is_read(given):
    with pytest.raises(BadArgument, match="latest is 2027-01-01"):
        days.read_day(given, "2027-01-01")


def test_a_day_ends_at_midnight_in_utc():
    assert days.end_of("1970-01-02") == 2 * 86_400


def test_no_shuffle_follows_from_the_date():
    twice = [new_daily("2027-01-01", "thirteen") for _ in range(2)]
    assert len({each.secret for daily in twice for each in (daily, *daily.shuffles)}) == 12


def test_each_game_has_its_measure():
    measures = {"thirteen": "points", "sequence": "moves", "speed": "milliseconds"}
    assert {game: measure_of(game) for game in GAMES} == measures


def test_points_are_set_against_par_deal_by_deal():
    own, pars = Score((12, -3, -5), "lost", 0), Score((-2, -3, -1), "lost", 0)
    assert against_par("thirteen", own, pars) == AgainstPar((1, 0, -1), 10)


def test_a_quick_win_beats_a_slow_one_and_that_beats_a_draw_and_a_loss():
    ends = [("won", 15), ("won", 40), ("drawn", 50), ("lost", 30)]
    quick, slow, drawn, lost = scores = [Score((0,), *end) for end in ends]
    merits = [merit("sequence", each) for each in scores]
    assert merits == sorted(set(merits), reverse=True)
    assert against_par("sequence", slow, quick) == AgainstPar((-1,), -25)
    assert against_par("sequence", drawn, lost) == AgainstPar((1,), None)
    assert against_par("sequence", lost, Score((0,), "lost", 9)) == AgainstPar((0,), None)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_par_is_strong_against_normal_and_always_the_same(game, monkeypatch):
    monkeypatch.setattr(par, "EFFORT", 0.02)
    choose, seen = BuiltInBot.choose, []

    def noting(bot, view):
        seen.append((view.seat, bot.level, choose(bot, view)))
        return seen[-1][-1]

    monkeypatch.setattr(BuiltInBot, "choose", noting)
    contest = new_daily("2027-01-01", game)
    *steps, score = par.par_in_steps(contest)
    moves = seen.copy()
    assert not any(steps)
    assert len(score.points) == len(contest.shuffles)
    assert {(seat, level) for seat, level, _ in moves} <= {
        (seat, level or "strong") for seat, level in enumerate(contest.bots)
    }
    assert list(par.par_in_steps(contest))[-1] == score
    assert seen == moves * 2
