from cardnight.records.record import Race
from cardnight.review import review_of
from cardnight.review.findings import Miss, RaceResult
from tests.review.records import recorded

# Both can play on the 7, and only Bo on the queen.
SETUP = {"hands": ["8H 4C", "6D KD 5S"], "centre": ["7D", "QC"]}
MOVES = ["1: 6D@0", "1: KD@1", "1: 5S@0"]


def reviewed(moves=MOVES, **extras):
    return review_of(recorded("speed", SETUP, moves, **extras))


def test_reactions_run_from_the_seats_last_move_or_the_cards_chance():
    review = reviewed([*MOVES, "0: 4C@0"], times=[1500, 1900, 2700, 3000])
    ann, bo = review.seats
    assert (bo.plays, bo.fastest_ms, bo.median_ms, bo.slowest_ms) == (3, 400, 800, 1500)
    assert ann.median_ms == 300
    assert review.graph[1].points == [(0, 3), (1, 2), (2, 1), (3, 0), (4, 0)]


def test_a_play_that_stood_open_is_missed_or_late():
    ann, bo = reviewed(times=[1500, 5000, 5100]).seats
    assert ann.misses == [Miss("lost", 0, "8♥", 1500)]
    assert bo.misses == [Miss("late", 1, "K♦", 3500)]


def test_a_play_that_was_covered_at_once_is_not_missed():
    assert reviewed(times=[600, 900, 1200]).seats[0].misses == []


def test_a_lost_race_is_a_race_and_no_miss():
    review = reviewed(times=[1500, 1900, 2700], races=[Race(0, 0, 12)])
    ann, bo = review.seats
    assert review.races == [RaceResult(1, 1, 0, 12)]
    assert (ann.misses, ann.races_lost, bo.races_won) == ([], 1, 1)


def test_an_untimed_record_has_misses_but_no_times():
    review = reviewed()
    assert not review.timed
    assert [each.median_ms for each in review.seats] == [None, None]
    assert review.seats[0].misses == [Miss("lost", 0, "8♥", None)]
