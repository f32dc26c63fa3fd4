"""Presence, hosting and the turn clock, on simulated time."""

from cardnight.protocol.table_settings import TableSettings
from cardnight.table import seats
from cardnight.table.clock import Timing
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.session import TableSession
from tests.table.tables import HOST, dealt, lobby

TURNS = {"hands": ["3S 9H", "4S 5S"]}


class Evening:
    def __init__(self, table, *present):
        self.table, self.session = table, TableSession(Timing(opening=0, bot_turn=1))
        for key in present:
            self.arrive(key, 0)

    def at(self, now):
        self.session.update(self.table, now)
        return self.session

    def arrive(self, key, now):
        self.session.arrive(Peer(key))
        return self.at(now)

    def depart(self, key, now):
        self.session.presence.depart(key)
        return self.at(now)

    def hosts(self, now):
        session = self.at(now)
        return [key for key in self.table.people.values() if session.is_host(self.table, key)]


def two_people():
    return Evening(dealt("thirteen", ["Ann", "Bo"], setup=TURNS), "Ann", "Bo", HOST)


def test_a_bot_minds_a_seat_after_45_seconds_until_its_owner_is_back():
    evening = two_people()
    evening.depart("Ann", 10)
    assert evening.at(54).minded == set()
    assert evening.session.next_at(54) == 55
    assert (evening.at(55).minded, evening.session.clock.next_at) == ({0}, 56)
    assert (evening.arrive("Ann", 55.5).minded, evening.session.clock.next_at) == (set(), None)


def test_a_seat_with_a_second_tab_open_is_not_away():
    evening = two_people()
    evening.arrive("Ann", 1)
    evening.depart("Ann", 2)
    assert evening.at(1000).minded == set()


def test_absence_counts_only_while_another_player_waits():
    evening = two_people()
    evening.depart("Ann", 0)
    assert evening.depart("Bo", 30).next_at(30) is None
    assert evening.arrive("Bo", 1000).minded == set()
    assert evening.at(1015).minded == {0}


def test_a_table_with_nobody_present_pauses_and_speed_resumes_with_a_countdown():
    evening = Evening(dealt("speed", ["Ann", "normal"]), "Ann")
    assert evening.session.clock.end_countdown(3)
    assert evening.depart("Ann", 4).next_at(4) is None
    pace = evening.arrive("Ann", 500).clock
    assert (pace.counting_down, pace.opens_at) == (True, 503)


def test_hosting_passes_on_twice_and_returns_with_its_owner():
    table = seats.add_person(lobby("thirteen", [], players=3), "Ann", "Ann", HOST)
    for name in ("Bo", "Cy"):
        table = seats.add_person(table, name, name, None)
    evening = Evening(table, "Ann", "Bo", "Cy")
    evening.depart("Ann", 0)
    assert evening.hosts(19) == ["Ann"]
    assert evening.hosts(20) == ["Ann", "Bo"]
    evening.depart("Bo", 30)
    assert evening.hosts(50) == ["Ann", "Cy"]
    evening.arrive("Ann", 60)
    assert evening.hosts(60) == ["Ann"]


def test_a_shared_screen_keeps_hosting_while_it_is_on():
    evening = two_people()
    assert evening.hosts(100) == []
    evening.depart(HOST, 100)
    assert evening.hosts(120) == ["Ann"]


def test_the_turn_clock_is_off_until_set_and_a_refresh_does_not_wind_it():
    evening = two_people()
    assert evening.at(5).clock.turn_ends_at is None
    evening.table = evening.table.with_party(settings=TableSettings(turn_clock=30))
    assert evening.at(10).clock.turn_ends_at == 40
    evening.depart("Ann", 20)
    assert evening.arrive("Ann", 21).clock.turn_ends_at == 40
    assert evening.session.clock.take_due_seat(40) == 0


def test_one_person_pauses_speed_until_they_resume_or_that_socket_closes():
    evening, tab = Evening(dealt("speed", ["Ann", "normal"]), "Ann"), Peer("Ann")
    session = evening.session
    session.arrive(tab)
    assert session.clock.end_countdown(3)
    session.pause(evening.table, tab, True)
    assert evening.at(4).clock.next_at is None
    assert not evening.at(500).clock.end_countdown(500)
    assert session.is_counting_down(tab, 500)
    session.pause(evening.table, tab, False)
    assert evening.at(600).clock.next_at == 603
    session.pause(evening.table, tab, True)
    assert evening.at(601).clock.next_at is None
    session.depart(tab)
    assert evening.at(700).clock.next_at == 703
