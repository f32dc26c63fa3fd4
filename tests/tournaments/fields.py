"""Tournaments for tests, made without a server."""

from random import Random

from cardnight.tournaments import entrants, rounds
from cardnight.tournaments.plan import Plan, read_plan
from cardnight.tournaments.rounds import Played
from cardnight.tournaments.tournament import Score, Tournament

ORGANISER = "organiser"


def entered(names, game="thirteen", code="CODE", **plan):
    """Each name is also its entrant's key. A number stands for so many names."""
    plan = read_plan(Plan(game, **{"rounds": 5, "deals": 1, **plan}))
    tournament = Tournament(code, plan, ORGANISER, 0)
    for name in [f"P{n}" for n in range(names)] if isinstance(names, int) else names:
        tournament = entrants.enter(tournament, name, name)
    return tournament


def started(tournament, seed=0):
    return rounds.with_round(*rounds.draw_round(tournament, ORGANISER, Random(seed)))


def scored(tournament, points_of):
    """One deal at every table. `points_of` takes a name, or None for a bot."""
    names = {each.id: each.name for each in tournament.entrants}

    def deal(table):
        points = [points_of(names.get(id)) for id in table.seats]
        return [Score(each, int(each == max(points))) for each in points]

    played = {table.code: Played([deal(table)], True) for table in tournament.tables}
    return rounds.with_results(tournament, played)


def played(tournament, points, seed=0):
    return scored(started(tournament, seed), lambda name: points.get(name, 0))
