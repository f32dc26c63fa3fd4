"""Turns a level, a `module:name` or an `exec:COMMAND` into bots."""

import copy
import inspect
import random
import re
import sys
import traceback
from collections.abc import Iterable
from functools import cache, partial, reduce
from importlib import import_module
from pathlib import Path
from typing import Any

from cardnight.arena.program import PREFIX, program_factory, words_of
from cardnight.bots.bot import BotFactory, load_bot
from cardnight.bots.levels import LEVELS, STRONGEST, new_bot, searches
from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, phrase, quoted
from cardnight.core.reading import folded
from cardnight.core.text import printable

LONGEST_CAUSE = 300
WITH_EFFORT = re.compile(r"(\w+)\s*(?:@|:(?=\s*[-.\d]))(.*)")  # no Python name starts so


def read_bot(given: str) -> str:
    """`bots/mine.py:Bot` is `bots.mine:Bot`. Nothing is imported yet."""
    module, colon, name = (part.strip() for part in given.partition(":"))
    if colon and module == PREFIX.removesuffix(":"):
        words_of(PREFIX + name)
        return PREFIX + name
    if (found := WITH_EFFORT.fullmatch(given.strip())) and folded(found[1]) in LEVELS:
        return _with_effort(folded(found[1]), found[2])
    if not colon and folded(given) in LEVELS:
        return folded(given)
    module = module.removesuffix(".py").replace("\\", "/").removeprefix("./").replace("/", ".")
    if not (all(module.split(".")) and name and given.isprintable()):
        raise BadArgument("arena.refusal.unknown_bot", given=quoted(given), levels=one_of(LEVELS))
    return f"{module}:{name}"


def level_of(bot: str) -> str | None:
    """None for a user's bot."""
    level = bot.partition("@")[0]
    return level if level in LEVELS and ":" not in bot else None


@cache
def factory_of(bot: str, effort: float, folder: str) -> BotFactory:
    """`bot` is as `read_bot` gives it. A user's is imported from `folder`."""
    if level := level_of(bot):
        return partial(new_bot, level, effort=float(bot.partition("@")[2] or effort))
    if bot.startswith(PREFIX):
        return program_factory(bot, folder)
    factory = load_bot(_imported(bot, folder), _fresh)
    if factory is None:
        raise BadArgument("arena.refusal.not_a_bot", bot=bot)
    return factory


def load_search_for(bots: Iterable[str], kind: AnyKind) -> None:
    if any(level and searches(level, kind) for level in map(level_of, bots)):
        kind.load_search()


def seed_globals(seed: int) -> None:
    """For bots that draw on `random` or `numpy.random` without a generator of their own."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


def cause_of(error: BaseException) -> str:
    """One harmless line: the error, and where in the bot's code it arose."""
    text = " ".join(traceback.format_exception_only(error)[-1].split())[:LONGEST_CAUSE]
    if isinstance(error, SyntaxError):
        places = [(error.filename or "", error.lineno)]
    else:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
    importlib = Path(inspect.__file__).parent / "importlib"
    ours = ("<", str(Path(__file__).parent), inspect.getfile(load_bot), str(importlib))
    if theirs := [place for place in places if not place[0].startswith(ours)]:
        file, line = theirs[-1]
        text = str(phrase("arena.raised_at", error=text, file=Path(file).name, line=line or 0))
    return printable(text)


def _with_effort(level: str, given: str) -> str:
    if level != STRONGEST:
        raise BadArgument("arena.refusal.no_effort", level=level, strongest=STRONGEST)
    try:
        effort = new_bot(effort=float(given.replace(",", "."))).effort
    except ValueError:
        raise BadArgument("core.refusal.bad_effort", given=quoted(given)) from None
    return f"{level}@{effort:g}"


def _imported(bot: str, folder: str) -> object:
    module, _, name = bot.partition(":")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    seed_globals(0)
    try:
        return reduce(getattr, name.split("."), import_module(module))
    except BaseException as error:
        raise BadArgument("arena.refusal.cannot_load", bot=bot, cause=cause_of(error)) from None


def _fresh(bot: Any) -> Any:
    """What an object remembered would depend on the games that its process had been given."""
    try:
        return copy.deepcopy(bot)
    except Exception:  # it holds a lock, a file or the like
        return bot
