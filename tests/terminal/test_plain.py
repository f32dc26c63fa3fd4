import asyncio
import signal
import subprocess
import sys
import time

import pytest

from cardnight.core.contract import GameKind
from cardnight.protocol.requests import NewTable
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.terminal.local import local_table
from cardnight.terminal.plain import PlainClient
from cardnight.terminal.session import Session
from tests.server.running import QUICK
from tests.terminal.player import in_a_loop

COMMAND = [sys.executable, "-X", "utf8", "-m", "cardnight"]


def run(*arguments, typed=b"", command=COMMAND):
    done = subprocess.run([*command, *arguments], input=typed, capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


async def transcript(table, script):
    lines = []
    async with local_table(table, "normal", "[bold]Al", QUICK) as connection:
        typing = script(lines)

        async def read():
            return next(typing, None)

        async with asyncio.timeout(120):
            await PlainClient(Session(connection), read, lines.append, scripted=True).run()
    return "\n".join(lines)


@pytest.mark.parametrize("game", ["thirteen", "sequence"])
@in_a_loop
async def test_a_game_is_played_to_its_end_from_what_is_printed(game):
    def script(lines):
        while "again" not in lines[-1]:
            yield "moves"
            yield lines[-1].removeprefix("You can play: ").split(", ")[0].lower()

    told = await transcript(NewTable(game), script)
    assert "  [bold]Al: " in told
    assert told.endswith("Type again, review, save or quit.")


@in_a_loop
async def test_typing_is_forgiven_and_nonsense_explained():
    table = NewTable("thirteen", setup={"hands": ["3S TH TD", "4S 5D 6H"], "first": 0})
    typed = ["", "?", "zz", "x" * 5000, " 10♥, 10d ", "take back", "10h 10D", "3s", "QUIT", "again"]
    told = await transcript(table, lambda _: iter(typed))
    for words in ("Type a move", "is not a card", "too long", "Pair of 10s", "taken back"):
        assert words in told
    assert told.endswith("Type again, review, save or quit.")


@in_a_loop
async def test_a_space_alone_plays_its_card():
    table = NewTable("sequence", setup={"hands": ["6S 2H", "3H 4H"]})
    assert "You played 6♠ on f1." in await transcript(table, lambda _: iter(["F1"]))


def test_play_opens_no_port_and_leaves_the_data_folder_alone(tmp_path):
    program = """
import sys
from cardnight.cli import main
watched = ("socket.bind", "socket.connect")
sys.addaudithook(lambda event, _: event in watched and print(event, file=sys.stderr))
main()
"""
    command = [sys.executable, "-X", "utf8", "-c", program]
    typed = b"\xef\xbb\xbfhelp\r\n\xff\r\n" + b"x" * 20_000 + b"\nmoves"
    status, out, errors = run("play", "sequence", typed=typed, command=command)
    assert (status, errors) == (0, "")
    assert (out.count("Type a move"), out.count("too long")) == (1, 1)
    assert "You can play: " in out
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play speed", "needs a terminal"),
        ("play sequence --players 5", "players"),
        ("play thirteen --name \x1b[31m", "name"),
        ("join nonsense", "not an invite link"),
    ],
)
@pytest.mark.slow
def test_bad_input_is_refused(arguments, words):
    status, out, errors = run(*arguments.split())
    assert (status, out) == (2, "")
    assert words in errors
    assert "Traceback" not in errors


def test_ctrl_c_exits_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "play", "sequence"],
        **pipes,
    ) as process:
        assert any(b"Your turn" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@in_a_loop
async def test_a_local_table_deals_only_once_its_strong_bots_can_search(monkeypatch, capsys):
    loaded = []

    def load_slowly(kind):
        time.sleep(0.3)
        loaded.append(kind.name)

    monkeypatch.setattr(GameKind, "load_search", load_slowly)
    monkeypatch.setattr(KernelWarmer, "_compile", lambda warmer, game: None)
    table = NewTable("thirteen", setup={"hands": ["3S 4S", "5S 6S"], "first": 0})
    async with local_table(table, "strong", None, QUICK):
        assert loaded == ["thirteen"]
    assert "Getting the strong bot ready" in capsys.readouterr().err


@in_a_loop
async def test_a_southern_deal_ends_with_who_pays_whom():
    setup = {"hands": ["3S", "4S 2H"], "first": 0}
    table = NewTable("thirteen", rules={"scoring": "southern"}, setup=setup)
    told = await transcript(table, lambda _: iter(["3s"]))
    assert "Bot 2 pays you 4: frozen\nBot 2 pays you 2: left to rot 2♥\n" in told


@in_a_loop
async def test_the_rules_and_a_review_are_read_at_the_table():
    setup = {"hands": ["3S 5C 5D", "KH"], "first": 0}
    table = NewTable("thirteen", rules={"scoring": "southern"}, setup=setup)
    told = await transcript(table, lambda _: iter(["review", "rules", "3s", "review"]))
    for words in ("once it is over", "Thirteen for 2 players", "frozen", "Better: 5♣ 5♦."):
        assert words in told
    assert "judged by them" in told
