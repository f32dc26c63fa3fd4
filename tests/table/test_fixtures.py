"""A table that is run for an event, on simulated time."""

import pytest

from cardnight.core.errors import Refusal
from cardnight.protocol.requests import Direct, NewTable
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.clock import BETWEEN_DEALS, Timing
from cardnight.table.deal_lifecycle import make_move
from cardnight.table.fixtures import directed, fixture_table
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.session import MISSES_TO_BE_MINDED, TableSession
from cardnight.table.table import Fixture, Player

TIMING = Timing()


def in_tournament(game, **settings):
    wanted = NewTable(game, 2, settings=TableSettings(turn_clock=30, **settings))
    seats = [Player(name=name, key=name) for name in ("Ann", "Bo")]
    table = fixture_table("CODE", wanted, seats, Fixture(kind="tournament", event="EVENT"))
    return directed(table, Direct(1), date=1000)


def test_a_pause_stops_the_minutes_and_a_late_direction_is_dropped():
    table = directed(in_tournament("sequence", minutes=10), Direct(2, paused=True), 1100)
    with pytest.raises(Refusal, match="paused"):
        table.require_running()
    table = directed(directed(table, Direct(3, paused=True), 1200), Direct(5), 1400)
    assert table.party.match.ends_at == 1000 + 600 + 300
    assert directed(table, Direct(4, paused=True), 1500) is table


@pytest.mark.parametrize(("left", "is_last"), [(BETWEEN_DEALS + 1, False), (BETWEEN_DEALS, True)])
def test_no_deal_starts_after_the_minutes_are_up(left, is_last):
    table = in_tournament("sequence", minutes=1)
    while table.phase == "playing":
        seat = table.deal.game.to_act[0]
        table = make_move(table, seat, table.deal.game.legal_moves(seat)[0], date=1060 - left)
    assert table.is_over == is_last


def test_bots_mind_an_empty_table_but_not_a_paused_one():
    table, session = in_tournament("sequence"), TableSession(TIMING)
    paused = directed(table, Direct(2, paused=True), 0)
    session.arrive(Peer("Ann"))
    for now in (0, 1000):
        session.update(paused, now)
    session.depart(session.holds.peers[0])
    assert (session.minded, session.next_at(1000)) == (set(), None)
    for now in (1000, 1000 + TIMING.mind_after):
        session.update(table, now)
    assert session.minded == {0, 1}
    assert session.clock.take_due_seat(2000) == table.deal.game.to_act[0]
    assert session.hosts(table) == [table.party.host_key]


def test_a_bot_minds_whoever_lets_their_turns_run_out_until_they_are_back():
    table, session = in_tournament("sequence"), TableSession(TIMING)
    session.arrive(Peer("Ann"))
    session.missed[0] = MISSES_TO_BE_MINDED
    session.update(table, 0)
    assert session.minded == {0}
    session.take_back_seat(table, 0)
    session.update(table, 1)
    assert session.minded == set()


@pytest.mark.parametrize("bo_comes", [True, False])
def test_a_race_waits_a_little_for_everyone(bo_comes):
    table, session = in_tournament("speed"), TableSession(TIMING)
    session.arrive(Peer("Ann"))
    session.update(table, 0)
    assert session.clock.paused
    assert session.next_at(0) == TIMING.gather_for_round
    if bo_comes:
        session.arrive(Peer("Bo"))
    now = 1 if bo_comes else TIMING.gather_for_round
    session.update(table, now)
    assert session.clock.next_at == now + TIMING.countdown
