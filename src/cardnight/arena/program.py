"""A bot in any language: a program that reads a view a line, and writes a move a line."""

import os
import shlex
import shutil
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired

from cardnight.bots.bot import BotFactory
from cardnight.core.contract import View
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted

PREFIX = "exec:"
LONGEST_LINE = 1000  # bytes
SECONDS_TO_LEAVE = 1  # once its input has ended
WAITS = ("", "null", "wait")


class ProgramEnded(Exception):
    pass


class Program:
    """One process for one seat of one game, so that no game depends on another."""

    def __init__(self, words: list[str], folder: str | None, seed: int) -> None:
        environment = os.environ | {"CARDNIGHT_SEED": str(seed)}
        self._process = Popen(words, stdin=PIPE, stdout=PIPE, cwd=folder, env=environment)

    def choose(self, view: View) -> str | None:
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError):  # it has gone, which the reading shows
            self._process.stdin.write(view.to_json().encode() + b"\n")
            self._process.stdin.flush()
        if not (line := self._process.stdout.readline(LONGEST_LINE)):
            raise ProgramEnded
        move = line.decode("utf-8-sig", "replace").strip().strip('"')  # as text, or as JSON
        return None if move.lower() in WAITS else move

    def close(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process:
            with suppress(OSError, TimeoutExpired):
                self._process.stdin.close()
                self._process.wait(SECONDS_TO_LEAVE)
            self._process.kill()


def words_of(bot: str) -> list[str]:
    """Split as a shell would, though none is run."""
    command = bot.removeprefix(PREFIX)
    with suppress(ValueError):  # a quote is left open
        words = shlex.split(command.replace("\\", "/") if sys.platform == "win32" else command)
        if words and command.isprintable():
            return words
    raise BadArgument("arena.refusal.bad_command", given=quoted(bot))


def program_factory(bot: str, folder: str) -> BotFactory:
    name, *arguments = words_of(bot)
    home = folder if Path(folder).is_dir() else None  # a cluster's machine may not have it
    path = shutil.which(
        Path(home or "", Path(name).expanduser()).absolute() if "/" in name else name
    )
    if path is None:
        raise BadArgument("arena.refusal.no_program", bot=bot, program=quoted(name))
    return partial(Program, [path, *arguments], home)
