"""`cardnight arena`, with its worker processes."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from cardnight import new_game, read_record
from cardnight.arena import cluster
from cardnight.cli import cardnight as command
from tests.cli.processes import COMMAND, cardnight

MIXED = ("thirteen", "mine:chancy", "mine:remembering", "easy", "--games=16", "--json")


@pytest.fixture(autouse=True)
def _in_a_folder_with_bots(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("sample_bots.py"), tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)


def arena(*arguments):
    return CliRunner().invoke(command, ["arena", *arguments], catch_exceptions=False)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_the_printed_seed_repeats_the_json_at_any_jobs():
    first = cardnight("arena", *MIXED, "--jobs=1")
    seed = json.loads(first.stdout)["seed"]
    assert f"--seed {seed}" in first.stderr
    assert "raw noise" in first.stderr
    assert cardnight("arena", *MIXED, "--jobs=2", "--seed", seed).stdout == first.stdout


@pytest.mark.slow
def test_a_cluster_matches_the_local_result():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as dask:
        there = cardnight("arena", *MIXED, "--seed=5", "--scheduler", dask.scheduler_address)
    assert there.stderr == ""
    assert json.loads(there.stdout)["games"] == 16
    assert there.stdout == arena(*MIXED, "--seed=5", "--jobs=1").stdout


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = arena("speed", "easy", "--scheduler", address)
    assert result.exit_code == 2
    assert f"No Dask scheduler answers at “{address}”" in result.stderr


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install "distributed>=' in arena("speed", "easy", "--scheduler", "unused").stderr


def test_a_bot_that_ends_its_process_forfeits_and_the_run_goes_on():
    result = arena("sequence", "mine.py:dies", "easy", "--games=2", "--seed=1", "--jobs=1")
    assert result.exit_code == 0
    assert "mine:dies forfeited 2 games" in result.stdout
    assert result.stdout.count("It ended its process.") == 2
    assert "100.0%" in result.stdout


def test_records_replay_with_their_flags_and_a_forfeit_names_its_deal():
    flags = ["--bombs", "Southern", "--play-out", "--no-pass-locks-out", "--records=a/b", "--json"]
    result = arena("tien-len", "easy", "mine:raises", "--players=2", "--games=1", *flags)
    forfeits = json.loads(result.stdout)["forfeits"]
    for path, forfeit in zip(sorted(Path("a/b").iterdir()), forfeits, strict=True):
        record, seat = read_record(path), forfeit["seat"]
        assert record.replay().result
        view = replace(record, moves=record.moves[: forfeit["move"]]).replay().view(seat)
        assert record.players[seat] == "mine:raises"
        assert view.hand == new_game("thirteen", 2, forfeit["seed"]).view(seat).hand
        rules = view.rules
        assert (rules.bombs, rules.play_out, rules.pass_locks_out) == ("southern", True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("speed easy --no-jacks", "--no-jacks is an option of Sequence, not of Speed"),
        ("thirteen easy --bombs big", "'classic', 'southern'"),
        ("thirteen easy --players 9", "2, 3 or 4 players"),
        ("thirteen easy --effort nan", "above 0"),
        ("thirteen easy --records mine.py", "cannot be saved"),
        ("thirteen easy --jsonl .", "cannot be saved"),
        ("thirteen easy --move-time nan", "seconds above 0"),
        ("thirteen mine:absent --jobs 1", "could not be loaded"),
    ],
)
def test_bad_input_is_named(arguments, message):
    result = arena(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("ctrl_c", [True, False])
@pytest.mark.slow
def test_stopping_leaves_no_process_and_ctrl_c_prints_the_games_so_far(ctrl_c):
    flags = ["--jobs=1", "--seed=1", "--json", "--move-time=inf"]
    with subprocess.Popen(
        [*COMMAND, "arena", "thirteen", "mine:stalls", "easy", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            eventually(Path("pid").exists)
            children = psutil.Process(process.pid).children(recursive=True)
            assert int(Path("pid").read_text()) in [child.pid for child in children]
            if ctrl_c:
                os.killpg(process.pid, signal.SIGINT)
                out, errors = process.communicate(timeout=60)
                assert (process.returncode, json.loads(out)["complete"]) == (130, False)
                assert errors == "noise on import\nStopped after 4 of 200 games.\n"
        finally:
            process.kill()
    eventually(lambda: all(map(has_ended, children)))


def test_help_loads_nothing_heavy():
    code = "import sys, cardnight.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rich", "openskill", "distributed", "numba"} & set(loaded)
