from random import Random

from cardnight.table.clock import DealClock, Timing
from tests.table.tables import dealt

TIMING = Timing(opening=3, countdown=3, bot_turn=1)
TURNS = {"hands": ["3S 9H", "4S 5S"]}
RACE = {"hands": ["6S 2C", "4H 9C"], "centre": ["5H", "QH"]}


def paced(table, now=100):
    pace = DealClock(table.deal, TIMING, now, Random(1))
    pace.update(table.deal, table.bots, now)
    return pace


def test_a_bot_waits_for_the_opening_and_then_for_its_pause():
    pace = paced(dealt("thirteen", ["easy", "Ann"], setup=TURNS))
    assert pace.next_at == 104
    assert pace.take_due_seat(103.9) is None
    assert pace.take_due_seat(104) == 0
    assert pace.take_due_seat(104) is None


def test_a_person_who_moves_early_ends_the_opening():
    table = dealt("thirteen", ["Ann", "easy"], setup=TURNS)
    pace = paced(table)
    assert pace.next_at is None
    pace.update(table.deal.after(0, "3S"), table.bots, 101)
    assert pace.next_at == 102


def test_a_guest_coming_or_going_does_not_put_a_bot_off():
    table = dealt("thirteen", ["easy", "Ann"], setup=TURNS)
    pace = paced(table)
    pace.update(table.deal, table.bots, 103.5)
    assert pace.next_at == 104


def test_a_speed_bot_begins_to_react_when_the_countdown_ends():
    table = dealt("speed", ["Ann", "normal"], setup=RACE)
    pace = paced(table)
    assert (pace.next_at, pace.end_countdown(102.9), pace.take_due_seat(999)) == (103, False, None)
    assert pace.end_countdown(103)
    pace.update(table.deal, table.bots, 103)
    assert pace.next_at > 103.3
    assert pace.take_due_seat(pace.next_at) == 1
