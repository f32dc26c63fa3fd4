"""Time limits and programs. No honest bot here plays under a limit that it could reach."""

import json
import re
import shlex
import shutil
import sys
from importlib.util import find_spec, module_from_spec
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from cardnight import games as package
from cardnight import read_games
from cardnight.arena.match import plan_match
from cardnight.arena.runner import play_match
from cardnight.arena.seat import Seat
from cardnight.arena.standings import standings_of
from cardnight.arena.worker_process import _UntimedKernels
from cardnight.cli import cardnight as command

MANUAL = Path(__file__).parents[2] / "docs/arena.md"
HOUR = 3600

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _in_a_folder_with_bots(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("sample_bots.py"), tmp_path / "mine.py")
    (example,) = re.findall(r"```js\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "bot.js").write_text(example)
    (tmp_path / "stuck.py").write_text("sum(range(2**62))")
    monkeypatch.chdir(tmp_path)


def standings(game, *bots, games=2, jobs=1, scheduler=None, move_time=HOUR, load_time=HOUR):
    match = plan_match(game, bots, games, seed=1, move_time=move_time)
    match = replace(match, load_time=load_time)
    return standings_of(match, play_match(match, jobs, scheduler))


def python(code):
    return "exec:" + shlex.join([sys.executable, "-c", code])


def test_a_bot_that_loops_is_stopped_and_withdrawn_alike_here_and_on_a_cluster():
    from distributed import LocalCluster

    terms = {"games": 8, "move_time": 0.001}  # which a built-in bot is not held to
    before = set(psutil.Process().children())
    here = standings("speed", "mine:loops", "normal", jobs=1, **terms)
    assert set(psutil.Process().children()) <= before
    assert [(bot.forfeits, bot.share) for bot in here.bots] == [(8, 0), (0, 1)]
    causes = [each.cause for each in here.forfeits]
    assert causes[:4] == ["It ran out of time (0.001 s a move), and was stopped."] * 4
    assert all("withdrawn" in cause for cause in causes[4:])

    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as dask:
        address = dask.scheduler_address
        assert standings("speed", "mine:loops", "normal", scheduler=address, **terms) == here
        assert not psutil.Process(dask.workers[0].pid).children()


@pytest.mark.parametrize("bot", ["stuck:bot", python("import time; time.sleep(600)")])
def test_a_bot_that_never_starts_is_stopped(bot):
    result = standings("speed", bot, "easy", load_time=0.1)
    causes = [(each.bot, each.cause) for each in result.forfeits]
    assert causes == [(bot, "It ran out of time (0.1 s to start), and was stopped.")] * 2


def test_the_clock_stands_still_only_while_a_games_module_is_imported(tmp_path, monkeypatch):
    code = "from cardnight.arena.seat import Seat\nSTOPPED = Seat.trail.clock_stopped"
    (tmp_path / "probe.py").write_text(code)
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
    monkeypatch.setattr(sys, "meta_path", [_UntimedKernels, *sys.meta_path])
    monkeypatch.syspath_prepend(tmp_path)
    for name, stopped in ("cardnight.games.probe", True), ("probe", False):
        spec = find_spec(name)
        spec.loader.exec_module(module := module_from_spec(spec))
        assert (module.STOPPED, Seat.trail.clock_stopped) == (stopped, False)


@pytest.mark.parametrize(
    ("code", "cause"),
    [("pass", "ended without an answer"), ("print('hello')", "It chose “hello”")],
)
def test_a_faulty_program_forfeits(code, cause):
    result = standings("sequence", python(code), "easy")
    assert [cause in each.cause for each in result.forfeits] == [True, True]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
@pytest.mark.parametrize("game", ["speed", "sequence"])
def test_the_manuals_program_plays_as_the_same_bot_in_python_does(game):
    program, function = (
        standings(game, bot, "random") for bot in ("exec:node bot.js", "mine:first")
    )
    assert not program.forfeits
    assert replace(program.bots[0], name="mine:first") == function.bots[0]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_a_league_prints_its_tables_and_saves_its_games():
    bots = ["random", "mine:raises", "normal", "exec:node bot.js", "easy"]
    flags = ["--games=1", "--seed=1", "--jobs=1", "--move-time=inf", "--jsonl=out/games.jsonl"]

    def run(*more):
        return CliRunner().invoke(command, ["arena", "thirteen", *bots, *flags, *more]).stdout

    lines, result = run().splitlines(), json.loads(run("--json"))
    ranked = sorted(result["bots"], key=lambda bot: (-bot["share"], bot["forfeits"]))
    for line, bot in zip(lines[3:8], ranked, strict=True):
        assert line.startswith(bot["name"])
        assert f" {bot['share']:.1%} " in line
        assert f" {bot['points']:+.2f} " in line
    assert lines[16].split() == ["5", "mine:raises", "0", "0", "0", "0", "-"]
    assert max(map(len, lines[:17])) <= 80
    saved = list(read_games("out/games.jsonl"))
    assert len(saved) == result["games"] == 20
    assert all(game.result and set(game.players) < set(bots) for game in saved)
