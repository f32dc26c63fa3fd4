"""Who a finished deal belongs to, and their places."""

from cardnight.table import seats
from cardnight.table.deal_lifecycle import make_move
from cardnight.table.results import seat_results
from tests.table.tables import dealt

HANDS = {"hands": ["9H", "4S 5S", "6S", "7S 8S"], "first": 0}
PEOPLE = ["Ann", "Bo", "Cy", "easy"]


def ended(table):
    table = make_move(table, 0, "9H", date=0)
    return seat_results(table.deal, table.lineup, table.party.leavers)


def test_places_follow_the_points_and_level_seats_share_one():
    results = ended(dealt("thirteen", PEOPLE, setup=HANDS))
    assert [(each.place, each.won) for each in results] == [(1, 1), (3, 0), (2, 0), (3, 0)]
    assert [each.key or each.bot for each in results] == PEOPLE


def test_leavers_are_last_even_if_their_bot_wins_and_the_first_to_go_is_lowest():
    table = dealt("thirteen", PEOPLE, setup=HANDS).with_party(rated=True)
    results = ended(seats.leave(seats.leave(table, 0, date=9), 2, date=8))
    assert [each.place for each in results] == [3, 1, 4, 1]
    assert [(each.name, each.won, each.has_left) for each in results[:3]] == [
        ("Ann", 0, 1),
        ("Bo", 1, 0),
        ("Cy", 0, 1),
    ]


def test_whoever_outstays_everyone_has_won_unless_they_went_together():
    table = dealt("thirteen", PEOPLE[:2], setup={"hands": ["9H", "4S"], "first": 0})
    table = seats.leave(table.with_party(rated=True), 0, date=1)
    for date, places in {2: [(2, 0, 1), (1, 1, 0)], 1: [(1, 0, 1), (1, 0, 1)]}.items():
        results = ended(seats.leave(table, 1, date))
        assert [(each.place, each.won, each.has_left) for each in results] == places


def test_a_seat_that_a_person_takes_over_is_theirs():
    table = seats.take_over(dealt("thirteen", PEOPLE, setup=HANDS), 0, "Di", "di")
    assert ended(table)[0][:3] == (0, "di", "Di")
