import json

import pytest
from click.testing import CliRunner

from cardnight import new_game, record_of
from cardnight.cli import cardnight
from tests.records.made import BY_HAND, edited, fixture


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
