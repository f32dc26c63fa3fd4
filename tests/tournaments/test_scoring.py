import csv
import io

import pytest

from cardnight.core.errors import Refusal
from cardnight.tournaments import entrants, rounds
from cardnight.tournaments.entrants import EntrantChange
from cardnight.tournaments.rounds import Played
from cardnight.tournaments.seasons import ladder_of
from cardnight.tournaments.standings import as_csv, standings_of
from cardnight.tournaments.tournament import RoundTable, Score
from tests.tournaments.fields import ORGANISER, entered, played, started


def lines(tournament):
    return [(each.place, each.name, each.points) for each in standings_of(tournament)]


def deal(*points):
    return [Score(each, int(each == max(points))) for each in points]


def test_ties_go_to_deals_won_and_then_to_opponents_points():
    def table(seats, *scores):
        return RoundTable("T", seats, tuple(Score(*each) for each in scores), done=True)

    tournament = entered("ABCDEFGH", "speed").with_tables(
        (
            table((1, 2), (4, 1), (0, 0)),
            table((3, 4), (4, 1), (1, 0)),
            table((5, 6), (4, 2), (0, 0)),
            table((7, None), (5, 0), (9, 3)),
        )
    )
    assert [(each.place, each.name) for each in standings_of(tournament)] == [
        *((1, "G"), (2, "E"), (3, "C"), (4, "A"), (5, "D"), (6, "B"), (6, "F"), (8, "H"))
    ]


def test_duplicate_sets_each_seat_against_those_who_held_its_cards():
    tournament = started(entered(11, duplicate=True, deals=2))
    one, two, three = (each.code for each in tournament.tables)
    results = {
        one: Played([deal(3, 1, -1, -3), deal(6, 0, 0, -2)], True),
        two: Played([deal(3, -1, 1, -3)], False),
        three: Played([deal(-3, 1, -1, 3)], False),
    }
    tournament = rounds.with_results(tournament, results)
    points = [[score.points for score in each.scores] for each in tournament.tables]
    assert points == [[3, 1, -1, -3], [3, -2, 2, -3], [-6, 1, -1, 6]]
    assert [rounds.is_released(tournament, one, number) for number in (1, 2)] == [True, False]
    for code in two, three:
        tournament = rounds.end_table(tournament, ORGANISER, code)
    assert rounds.is_released(tournament, one, 2)
    # The second deal has been played at one table, so it is set against that table's mean of 1.
    scores = rounds.with_results(tournament, results).tables[0].scores
    assert [score.points for score in scores] == [3 + 5, 1 - 1, -1 - 1, -3 - 3]


def test_a_deal_that_ends_after_its_table_was_ended_does_not_count():
    tournament = started(entered(8, deals=3))
    stuck, other = (each.code for each in tournament.tables)
    results = {stuck: Played([deal(3, 2, 1, 0)], False), other: Played([], False)}
    tournament = rounds.end_table(rounds.with_results(tournament, results), ORGANISER, stuck)
    results[stuck] = Played([deal(3, 2, 1, 0)] * 2, False)
    assert rounds.with_results(tournament, results) == tournament
    assert [points for *_, points in lines(tournament)[:3]] == [3, 2, 1]


def test_a_correction_replaces_the_last_and_only_the_organiser_makes_one():
    tournament = played(entered("AB"), {"A": 3, "B": 2})
    for points in (9, 2):
        change = EntrantChange(correction=points, reason=" misdeal ")
        tournament = entrants.change_entrant(tournament, ORGANISER, 2, change)
    assert lines(tournament) == [(1, "B", 4), (2, "A", 3)]
    assert standings_of(tournament)[0].reason == "misdeal"
    with pytest.raises(Refusal, match="Only the organiser"):
        entrants.change_entrant(tournament, "B", 2, change)


def test_whoever_never_played_is_left_out_at_the_finish():
    tournament = entrants.change_entrant(
        entered("ABC", rounds=1), "C", 3, EntrantChange(sits_out=True)
    )
    assert lines(played(tournament, {"A": -1, "B": -2})) == [(1, "A", -1), (2, "B", -2)]


def test_partners_are_chosen_until_play_begins():
    def choose(tournament, who, partner):
        return entrants.change_entrant(tournament, ORGANISER, who, EntrantChange(partner=partner))

    tournament = choose(choose(entered("ABCDE", "sequence", pairs=True), 1, 2), 1, 4)
    assert [each.partner for each in tournament.entrants] == [4, None, None, 1, None]
    for partner in (1, 2):
        with pytest.raises(Refusal, match="no partner yet"):
            choose(tournament, 2, partner)
    assert [each.partner for each in entrants.withdraw(tournament, "D", 4).entrants] == [None] * 4
    with pytest.raises(Refusal, match="stays together"):
        choose(started(tournament), 1, 5)


def test_a_latecomer_cannot_take_a_share_of_a_partners_points():
    tournament = played(entered("ABC", "sequence", pairs=True, rounds=2), {"C": 1})
    tournament, change = entrants.enter(tournament, "Late", "Late"), EntrantChange(partner=3)
    with pytest.raises(Refusal, match="Only the organiser"):
        entrants.change_entrant(tournament, "Late", 4, change)
    tournament = entrants.change_entrant(tournament, ORGANISER, 4, change)
    assert lines(rounds.steer(tournament, ORGANISER, rounds.Steering(rounds=1)))[0] == (1, "C", 1)


def test_the_csv_keeps_names_whole_and_formulas_as_text():
    names = ["Nguyễn Thị Hồng", "=1+1", "@x", "-2+3", "\uff1d1+1", 'A, "B"']
    tournament = played(entered(names), {name: 1 - at for at, name in enumerate(names)})
    change = EntrantChange(correction=-1, reason="+1")
    sheet = as_csv(entrants.change_entrant(tournament, ORGANISER, 6, change))
    assert sheet.startswith(b"\xef\xbb\xbfPlace,Name,Points,")
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert [row["Name"] for row in rows] == [names[0], *(f"'{n}" for n in names[1:5]), names[5]]
    assert [row["Points"] for row in rows] == ["1", "0", "-1", "-2", "-3", "-5"]
    assert (rows[-1]["Round 1"], rows[-1]["Correction"], rows[-1]["Reason"]) == ("-4", "-1", "'+1")


def test_a_ladder_goes_by_player_and_counts_only_finished_tournaments():
    first = played(entered(["Lan", "Bo", "Cy"], code="ONE", rounds=1), {"Lan": 3, "Bo": 2})
    second = played(entered(["Lan Anh", "bo"], code="TWO", rounds=1), {"bo": 1})
    unfinished = played(entered(["Cy", "Bo"], code="THREE"), {"Cy": 9})
    ladder = ladder_of([first, second, unfinished], {("ONE", 1): "lan", ("TWO", 1): "lan"})
    assert [(each.place, each.name, each.points, each.played) for each in ladder] == [
        *((1, "Lan Anh", 4, 2), (1, "bo", 4, 2), (3, "Cy", 1, 1))
    ]
