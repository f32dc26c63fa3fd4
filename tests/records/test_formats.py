"""What format 2 adds, and that a record which needs none of it stays format 1."""

from datetime import UTC, date, datetime

import pytest

from cardnight import Record, new_game, record_of
from cardnight.records.replay import replay_of
from tests.records.made import NAMES, SOUTHERN, edited, fixture

DATE = "2026-02-17T13:30:00Z"
MOMENT = datetime(2026, 2, 17, 13, 30, tzinfo=UTC)


def test_format_2_is_written_as_it_was_read_and_its_result_holds():
    record = Record.parse(SOUTHERN)
    assert record.to_toml() == SOUTHERN
    assert (record.date, record.table, record.verify().verified) == (MOMENT, "23456", None)


@pytest.mark.parametrize("name", NAMES)
def test_a_game_under_the_first_options_is_recorded_as_it_always_was(name):
    old = Record.parse(fixture(name))
    new = record_of(old.replay(), old.players, times=old.times, races=old.races, proof=old.proof)
    assert new.to_toml() == fixture(name)


@pytest.mark.parametrize(
    "rules", [{"scoring": "southern"}, {"penalty": 2}, {"bomb_after_pass": False}]
)
def test_a_newer_option_makes_format_2(rules):
    text = record_of(new_game("thirteen", seed=1, **rules)).to_toml()
    assert text.startswith("format = 2\n")
    assert rules.items() <= Record.parse(text).rules.items()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2026-02-17", date(2026, 2, 17)),
        ('" 2026-02-17"', date(2026, 2, 17)),
        ("2026-02-17 20:30:00+07:00", MOMENT),
        (f'"{DATE}"', MOMENT),
    ],
)
def test_a_date_is_read_with_or_without_quotes_and_a_time(typed, read):
    record = Record.parse(edited(SOUTHERN, DATE, typed))
    assert record.date == Record.parse(record.to_toml()).date == read


@pytest.mark.parametrize(
    ("old", "new"),
    [('"23456"', "23456"), ("12,", '"+12",'), ('"went_out"', '"Went out"')],
)
def test_other_spellings_mean_the_same(old, new):
    assert Record.parse(edited(SOUTHERN, old, new)) == Record.parse(SOUTHERN)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (DATE, '"01/02/2026"', "Line 3: date must be a date with the year first"),
        (DATE, "13:30:00", "Line 3: date must be"),
        ('"23456"', '"\\u001b[2J"', "Line 4: table must be"),
        ("winners = [2]", 'winners = ["Chi"]', "Line 18: winners must be a list of seats"),
        ("winners", "losers", "Line 18: a record has no key “losers”"),
    ],
)
def test_a_bad_value_is_refused_with_its_line(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        Record.parse(edited(SOUTHERN, old, new))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("winners = [2]", "winners = [1]", "winners = [1], but its moves give [2]"),
        ("went_out", "dragon", "reason = “dragon”, but its moves give “went_out”"),
        ('scoring = "southern"', "", "but its moves give [-1, -1, 4, -2]"),
        ('"2: TH",', "", "do not finish the game"),
    ],
)
def test_a_misstated_result_fails_the_check_and_still_replays(old, new, cause):
    replay = replay_of(Record.parse(edited(SOUTHERN, old, new)))
    assert replay.verified is False
    assert cause in str(replay.discrepancy)
    assert cause in str(replay.verdict)
