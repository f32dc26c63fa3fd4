import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cardnight.protocol import limits
from cardnight.tournaments.seating import BOT, seat
from cardnight.tournaments.standings import standings_of
from tests.tournaments.fields import entered, played, scored, started

FIELDS = range(2, limits.ENTRANTS + 1)


def repeats_in(tables, earlier):
    met = {frozenset(pair) for table in earlier for pair in combinations(table, 2)}
    people = [[each for each in table if each != BOT] for table in tables]
    return sum(frozenset(pair) in met for table in people for pair in combinations(table, 2))


@pytest.mark.parametrize(("size", "never_again_from"), [(2, 8), (4, 17)])
def test_every_field_is_seated_evenly_and_by_standing_with_few_repeats(size, never_again_from):
    for count in FIELDS:
        random, ranked, earlier = Random(count), list(range(1, count + 1)), []
        points = Counter()
        for _ in range(3):
            tables = seat(ranked, size, earlier)
            people = [[each for each in table if each != BOT] for table in tables]
            assert sorted(each for table in people for each in table) == sorted(ranked)
            assert [len(table) for table in tables] == [size] * math.ceil(count / size)
            assert max(map(len, people)) - min(map(len, people)) <= 1
            assert ranked[0] in tables[0]
            in_order = [ranked[at : at + size] for at in range(0, count, size)]
            if count % size == 0:
                assert repeats_in(tables, earlier) <= repeats_in(in_order, earlier)
            if count >= never_again_from:
                assert repeats_in(tables, earlier) == 0, count
            spreads = [
                max(map(ranked.index, each)) - min(map(ranked.index, each)) for each in people
            ]
            # Among few, meeting nobody again means meeting those far off.
            assert count < 40 or sum(spreads) / len(spreads) <= 3 * size, count
            earlier += tables
            points.update({each: random.randrange(10) for each in ranked})
            ranked.sort(key=points.get, reverse=True)


@pytest.mark.parametrize(
    "plan", [{"game": "thirteen"}, {"game": "speed"}, {"game": "sequence", "pairs": True}]
)
def test_every_field_gets_tables_that_seat_each_entrant_once(plan):
    for count in (*range(2, 20), 199, 200):
        tournament = entered(count, **plan)
        for _ in range(2):
            tournament = scored(started(tournament), lambda name: len(name or ""))
            seats = [id for table in tournament.tables for id in table.seats]
            assert sorted(filter(None, seats)) == list(range(1, count + 1))
            assert seats.count(None) < tournament.plan.seats


def test_the_first_round_is_drawn():
    draws = {started(entered(8), seed).tables[0].seats for seed in range(20)}
    assert len(draws) > 15


def test_the_leaders_meet():
    tournament = started(entered(16))
    by_id = tournament.by_id
    winners = {by_id[table.seats[0]].name for table in tournament.tables}
    tournament = started(scored(tournament, lambda name: 3 * (name in winners)))
    assert {by_id[id].name for id in tournament.tables[0].seats} == winners


def test_the_table_with_a_bot_goes_round():
    tournament, against_bots = entered(7, "speed"), []
    for number in range(5):
        tournament = played(tournament, {f"P{n}": n for n in range(7)}, number)
        against_bots += [set(each.seats) for each in tournament.tables if None in each.seats]
    assert len({frozenset(each) for each in against_bots}) == 5


def test_partners_sit_across_from_each_other_in_every_round():
    tournament = entered(7, "sequence", pairs=True)
    for number in range(3):
        tournament = played(tournament, {}, number)
        sides = {each.seats[side::2] for each in tournament.tables for side in (0, 1)}
        assert sides == {(1, 2), (3, 4), (5, 6), (7, None)}
    assert {line.name for line in standings_of(tournament)} == {
        *("P0 & P1", "P2 & P3", "P4 & P5", "P6")
    }
