"""The order of real-time moves, on simulated time."""

from collections import Counter
from random import Random

import pytest

from cardnight.table.realtime.lag_compensation import DEAD_HEAT, HoldQueue
from cardnight.table.realtime.round_trips import SAMPLES, Peer

CAP = 0.2
SEATED = ["0", "1", "2"]


def measured(key, *round_trips, is_screen=False):
    line = Peer(key, is_screen)
    for round_trip in round_trips:
        line.pong(line.ping(0), round_trip)
    return line


def races_of(*round_trips, seed=0, screens=False):
    races = HoldQueue(CAP, Random(seed))
    races.peers += [
        measured(str(seat), trip, is_screen=screens) for seat, trip in enumerate(round_trips)
    ]
    return races


def landed(races):
    order = []
    while (due := races.next_at(1e6)) is not None:
        assert races.take(due - 1e-6) is None
        order.append(races.take(due).attempt)
    return order


def winner(links, reactions, claimed=None, seed=0):
    """Each seat answers a change made at time 0."""
    races = races_of(*(claimed or links), seed=seed)
    for seat, (link, reaction) in enumerate(zip(links, reactions, strict=True)):
        races.add(seat, races.peers[seat], SEATED, link + reaction, seat)
    return landed(races)[0]


@pytest.mark.parametrize("links", [(0.01, 0.15), (0.15, 0.01), (0.01, 0.2), (0.3, 0.4)])
def test_the_quicker_hand_wins_on_either_link(links):
    assert [winner(links, (0.3, 0.306)), winner(links, (0.306, 0.3))] == [0, 1]


def test_a_dead_heat_is_a_fair_toss_even_when_a_link_is_measured_slightly_wrong():
    wins = Counter(winner((0.01, 0.15), (0.3, 0.3), (0.01, 0.152), seed) for seed in range(2000))
    assert 950 < wins[0] < 1050


def test_the_hold_is_the_difference_from_the_slowest_seat_up_to_the_cap():
    races = races_of(0.01, 0.15, 0.3)
    holds = [races.hold_for(line, SEATED) for line in (*races.peers, None)]
    assert holds == pytest.approx([CAP, 0.15, 0, CAP])


def test_a_bot_is_held_for_the_whole_round_trip_and_a_spectator_holds_nobody():
    races = races_of(0.08)
    races.peers.append(measured(None, 0.19))
    assert races.hold_for(None, SEATED) == 0.08


@pytest.mark.parametrize("claimed", [0.21, 1, 60])
def test_a_client_that_delays_its_pongs_gains_no_more_than_the_cap(claimed):
    def cheat_wins(slower_by):
        races = range(50)
        return any(
            winner((0.01, 0.01), (0.3 + slower_by, 0.3), (claimed, 0.01), n) == 0 for n in races
        )

    assert (cheat_wins(CAP - 0.001), cheat_wins(CAP + 0.001)) == (True, False)


def test_a_seats_moves_stay_in_order_when_its_hold_shrinks():
    races = races_of(0.01, 0.15)
    races.add(0, races.peers[0], SEATED, 0, "first")
    races.peers.pop()
    races.add(0, races.peers[0], SEATED, 0.01, "second")
    assert races.next_at(0) == pytest.approx(0.14 + DEAD_HEAT)
    assert landed(races) == ["first", "second"]


@pytest.mark.parametrize("quicker", [0, 1])
def test_screens_see_the_opening_together_and_its_race_is_as_fair(quicker):
    races = races_of(0.01, 0.15, screens=True)
    races.open(SEATED, 3)
    seen = [line.shown_at + line.round_trip / 2 for line in races.peers]
    assert seen == pytest.approx([3.075, 3.075])
    for seat, line in enumerate(races.peers):
        reaction = 0.3 if seat == quicker else 0.306
        races.add(seat, line, SEATED, seen[seat] + reaction + line.round_trip / 2, seat)
    assert landed(races)[0] == quicker


def test_a_hiccup_does_not_move_the_round_trip_but_a_lasting_change_does():
    assert measured("0", 0.01, 0.01, 0.9, 0.01, 2).round_trip == 0.01
    assert measured("0", *[0.01] * SAMPLES, *[0.1] * (SAMPLES // 2 + 1)).round_trip == 0.1


def test_only_the_first_answer_to_a_real_ping_counts():
    line = Peer("0")
    id = line.ping(1)
    assert [line.pong(id + 1, 1), line.pong(id, 1.5), line.pong(id, 9)] == [False, True, False]
    assert line.round_trip == 0.5
