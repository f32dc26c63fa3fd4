"""Lost races, blind tries and lock-outs, on simulated time."""

import heapq
from random import Random

import pytest

from cardnight.bots.levels import new_bot
from cardnight.bots.reflexes import REACTION
from cardnight.records.record import Race
from cardnight.table import deal_lifecycle
from cardnight.table.realtime.referee import Attempt, Referee
from tests.table.tables import dealt, lobby

POSITION = {"hands": ["6S KD QD JD", "6C 7C 8C 9C KC"], "centre": ["5H", "2D"]}


class Match:
    def __init__(self, table=None):
        self.table = table or dealt("speed", ["Ann", "Bo"], setup=POSITION)
        self.referee = Referee(first_lockout=1)

    def play(self, seat, move, now, seq=0):
        attempt = Attempt(seat, move, seq, f"{move} {now}", round_trip=0.15)
        ruling = self.referee.rule_on(self.table, attempt, now, round(now * 1000), date=0)
        self.table = ruling.table
        return ruling


def test_a_lost_race_says_by_how_much_and_is_noted_once():
    match = Match()
    match.play(0, "6S@0", 1)
    assert str(match.play(1, "6C@0", 1.04).refusal) == "Beaten by 40 ms."
    match.play(1, "6C@0", 1.1)
    assert match.table.deal.races == (Race(0, 1, 40),)
    ending = match.table.deal.ending
    assert (ending.races_won, ending.cards_played) == ((1, 0), (1, 0))
    assert ending.first_moves == (0, None)


def test_a_lost_race_and_all_that_was_played_on_it_earn_no_lockout():
    position = {"hands": ["4S KD", "6C 7C 8C 9C TC"], "centre": ["5H", "2D"]}
    match = Match(dealt("speed", ["Ann", "Bo"], setup=position))
    match.play(0, "4S@0", 1)
    rulings = [match.play(1, f"{rank}C@0", 1.04 + n / 50) for n, rank in enumerate("6789T")]
    assert {(ruling.refusal.code, ruling.lockout) for ruling in rulings} == {("beaten", 0)}


def test_a_hand_already_on_its_way_has_lost_a_race_but_one_that_had_time_to_look_has_not():
    match = Match()
    match.play(0, "6S@0", 1)
    assert match.play(1, "6C@0", 1.9, seq=1).refusal.code == "beaten"
    assert match.play(1, "6C@0", 5, seq=1).refusal.code == "does_not_fit"
    assert match.play(1, "6C@0", 9, seq=0).refusal.code == "beaten"


def test_repeated_blind_tries_earn_longer_lockouts():
    match, lockouts = Match(), []
    for start in (0, 10, 20, 30):
        lockouts += [match.play(0, "JD@0", start + n / 10).lockout for n in range(3)]
    assert lockouts == [0, 0, 1, 0, 0, 2, 0, 0, 4, 0, 0, 4]
    assert match.play(0, "6S@0", 34.1).refusal.code == "locked_out"
    assert match.play(0, "6S@0", 34.3).refusal is None
    assert match.play(0, "JD@1", 35).lockout == 4


def test_a_slip_now_and_then_a_double_tap_and_an_early_call_earn_none():
    match = Match()
    rulings = [match.play(0, "JD@0", now) for now in (0, 3, 6, 9)]
    rulings += [match.play(0, move, 20) for move in ["6S@0"] * 4 + ["flip", "speed"] * 3]
    assert not any(ruling.lockout for ruling in rulings)


def hammer_wins(seed, first_lockout):
    """Seat 0 tries ten cards a second without looking; seat 1 looks, as a normal bot does."""
    table = lobby("speed", ["Ann", "Bo"]).with_party(next_secret=bytes([seed]) * 32)
    match, random, looker = (
        Match(deal_lifecycle.start_deal(table, date=0)),
        Random(seed),
        new_bot("easy", seed),
    )
    match.referee = Referee(first_lockout)
    next_tries = [(0.1, 0), (REACTION["normal"], 1)]
    while (deal := match.table.deal).game.result is None:
        now, seat = heapq.heappop(next_tries)
        view = deal.game.view(seat)
        move = looker.choose(view)
        if seat == 0 and view.hand and not view.stuck:
            move = f"{random.choice(view.hand)}@{random.randrange(2)}"
        if move:
            match.play(seat, move, now, deal.seq)
        heapq.heappush(next_tries, (now + (REACTION["normal"] if seat else 0.1), seat))
    return deal.game.result.winners == (0,)


@pytest.mark.slow
def test_hammering_beats_looking_only_without_the_lockout():
    assert sum(hammer_wins(seed, first_lockout=0) for seed in range(20)) >= 15
    assert sum(hammer_wins(seed, first_lockout=1) for seed in range(20)) <= 4
