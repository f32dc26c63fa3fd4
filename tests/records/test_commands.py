import json

import pytest
from click.testing import CliRunner

from cardnight import new_game, record_of
from cardnight.cli import cardnight
from tests.records.made import BY_HAND, SOUTHERN, edited, fixture


@pytest.fixture
def run(tmp_path):
    def run(command, text, *flags):
        (tmp_path / "game.toml").write_text(text, encoding="utf-8")
        arguments = [command, str(tmp_path / "game.toml"), *flags]
        return CliRunner().invoke(cardnight, arguments, catch_exceptions=False, color=True)

    return run


def test_replay_shows_the_cards_moves_and_result(run):
    done = run("replay", BY_HAND)
    assert done.exit_code == 0
    lines = {"  North  3♠ 10♥", "  3. North  10♥", "North wins.", "Points: North +2, Zoë -2"}
    assert lines <= set(done.stdout.splitlines())


def test_replay_shows_speeds_centre_times_and_races(run):
    shown = run("replay", fixture("speed")).stdout
    assert "Centre  K♥ 4♠" in shown
    assert "3.   2.19 s  South  4♣@1  (North beaten by 40 ms)" in shown


def test_replay_prints_json(run):
    summary = json.loads(run("replay", BY_HAND, "--json").stdout)
    assert (summary["winners"], summary["points"], summary["finished"]) == ([0], [2, -2], True)


def test_an_unfinished_game_has_no_winners(run):
    text = edited(BY_HAND, ', "0: TH"', "")
    assert "not finished" in run("replay", text).stdout
    assert json.loads(run("replay", text, "--json").stdout)["winners"] is None


def test_names_are_inert(run):
    text = record_of(new_game("speed", seed=1), ["\x1b[2J\u202e{seat}\nTH", "B"]).to_toml()
    assert "?[2J?{seat} TH" in run("replay", text).stdout


def test_an_illegal_move_is_a_no(run):
    done = run("replay", edited(BY_HAND, '"0: TH"', '\n"0: 9H"'))
    assert (done.exit_code, done.stdout) == (1, "")
    assert "Line 6: move 3, “0: 9H”, is not legal. You don't hold 9♥." in done.stderr


@pytest.mark.parametrize("command", ["replay", "verify"])
def test_an_unreadable_file_is_bad_input(run, command, tmp_path):
    done = run(command, edited(BY_HAND, "game =", "game"))
    assert done.exit_code == 2
    assert "Line 3" in done.stderr
    assert CliRunner().invoke(cardnight, [command, str(tmp_path)]).exit_code == 2


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (fixture("speed"), 0, "Deal verified"),
        (edited(fixture("speed"), "3S 9D 3H", "3S 9D 4H"), 1, "Card 3 of the shuffle “deal” is 4♥"),
        (BY_HAND, 1, "arranged by a setup"),
    ],
    ids=["sound", "changed", "arranged"],
)
def test_verify_answers_by_its_exit_status(run, text, status, said):
    done = run("verify", text)
    assert done.exit_code == status
    assert said in done.stdout


def test_a_stated_result_that_the_moves_do_not_give_is_reported(run):
    text = f"{BY_HAND}\n[result]\nwinners = [0]\npoints = [2, -2]\n"
    assert run("replay", text).exit_code == 0
    wrong = edited(text, "[2, -2]", "[3, -3]")
    said = "Line 16: the record states points = [3, -3], but its moves give [2, -2]."
    for command in ("replay", "verify"):
        done = run(command, wrong)
        assert (done.exit_code, said in done.output) == (1, True)
    done = run("replay", wrong, "--json")
    assert (done.exit_code, json.loads(done.stdout)["points"]) == (1, [2, -2])


def test_replay_tells_the_date_and_itemises_a_southern_deal(run):
    lines = [line.strip() for line in run("replay", SOUTHERN).stdout.splitlines()]
    assert lines[1:3] == ["Date: 2026-02-17 13:30:00 UTC", "Table: 23456"]
    assert "Chi chopped for 5: Four 9s!" in lines
    assert "Dung is frozen, with no card laid." in lines
    assert {"Binh pays Chi 5: chopped", "Dung pays Chi 1: left to rot"} <= {
        line.rstrip("0123456789♠♣♦♥ ") for line in lines
    }
