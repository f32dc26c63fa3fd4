import json

import pytest
from click.testing import CliRunner

from cardnight.cli import cardnight
from tests.review.records import LAST_CARD, recorded
from tests.review.test_pace import MOVES, SETUP

BLUNDER = recorded(*LAST_CARD).to_toml()


@pytest.fixture
def review(tmp_path):
    def run(text, *flags):
        (tmp_path / "game.toml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(cardnight, ["review", str(tmp_path / "game.toml"), *flags])

    return run


def test_it_draws_the_graph_and_names_the_better_move(review):
    run = review(BLUNDER)
    assert (run.exit_code, run.stderr) == (0, "")
    for part in (
        "100% │█",
        "─!─",
        "Move 1, Ann · Missed a certain win",
        "Played: 3♠.",
        "Better: 5♣ 5♦.",
    ):
        assert part in run.stdout


@pytest.mark.parametrize("seat", ["0", " ann"])
def test_json_of_one_seat(review, seat):
    found = json.loads(review(BLUNDER, "--json", "--seat", seat, "--effort", "0.5").stdout)
    assert (found["format"], found["kind"], found["effort"]) == (1, "turns", 0.5)
    [move] = found["moves"]
    assert move["mistake"]["better"] == {"notation": "5C 5D", "words": "5♣ 5♦"}


def test_speed_shows_times_or_says_that_it_has_none(review):
    assert "has no times" in review(recorded("speed", SETUP, MOVES).to_toml()).stdout
    timed = review(recorded("speed", SETUP, MOVES, times=[1500, 1900, 2700]).to_toml()).stdout
    assert "usually 800" in timed
    assert "8♥ could be played for 1.5" in timed


@pytest.mark.parametrize("game", [LAST_CARD[:2], ("speed", SETUP)])
def test_a_record_with_no_moves(review, game):
    assert review(recorded(*game, []).to_toml()).exit_code == 0


def test_names_stay_text(review):
    text = recorded(*LAST_CARD, names=["\x1b]0;x\x07[red]{a}", "Bo"]).to_toml()
    for run in (review(text), review(text, "--seat", "9")):
        assert "?]0;x?[red]{a}" in run.output


@pytest.mark.parametrize(
    ("text", "flags", "status", "cause"),
    [
        (BLUNDER.replace("1: KH", "1: AH"), [], 1, "1: AH"),
        ("moves = [", [], 2, "Error"),
        (BLUNDER, ["--seat", "Cy"], 2, "0 (Ann) or 1 (Bo)"),
        (BLUNDER, ["--effort", "nan"], 2, "nan"),
    ],
)
def test_refusals(review, text, flags, status, cause):
    run = review(text, *flags)
    assert (run.exit_code, run.stdout) == (status, "")
    assert cause in run.stderr
