"""Turns a level or a `module:name` into bots."""

import copy
import inspect
import random
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial, reduce
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from cardnight.bots.levels import LEVELS, new_bot, searches
from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, phrase, quoted
from cardnight.core.reading import folded

LONGEST_CAUSE = 300

Maker = Callable[[int], Any]  # from a seed to a bot


def read_bot(given: str) -> str:
    """`bots/mine.py:Bot` is `bots.mine:Bot`. Nothing is imported yet."""
    module, colon, name = (part.strip() for part in given.partition(":"))
    if not colon and folded(given) in LEVELS:
        return folded(given)
    module = module.removesuffix(".py").replace("\\", "/").removeprefix("./").replace("/", ".")
    if not (all(module.split(".")) and name and given.isprintable()):
        raise BadArgument("arena.refusal.unknown_bot", given=quoted(given), levels=one_of(LEVELS))
    return f"{module}:{name}"


def maker_of(bot: str, kind: AnyKind, effort: float, folder: str) -> Maker:
    if bot not in LEVELS:
        return _users_maker(bot, folder)
    if searches(bot, kind):
        kind.load_search()  # now, so that loading it is not timed as thinking
    return partial(new_bot, bot, effort=effort)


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
    ours = ("<", str(Path(__file__).parent), str(Path(inspect.__file__).parent / "importlib"))
    if theirs := [place for place in places if not place[0].startswith(ours)]:
        file, line = theirs[-1]
        text = str(phrase("arena.raised_at", error=text, file=Path(file).name, line=line or 0))
    return "".join(char if char.isprintable() else "?" for char in text)


@cache
def _users_maker(bot: str, folder: str) -> Maker:
    module, _, name = bot.partition(":")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    seed_globals(0)
    try:
        found: Any = reduce(getattr, name.split("."), import_module(module))
    except BaseException as error:
        raise BadArgument("arena.refusal.cannot_load", bot=bot, cause=cause_of(error)) from None
    is_class: bool = inspect.isclass(found)
    if not is_class and callable(getattr(found, "choose", None)):
        return lambda _: _fresh(found)
    if _takes(found, None) and not is_class and not _is_factory(found):
        given = {"reaction": found.reaction} if hasattr(found, "reaction") else {}
        return lambda _: SimpleNamespace(choose=_fresh(found), **given)
    if not is_class or hasattr(found, "choose"):
        if _takes(found, seed=0):
            return lambda seed: found(seed=seed)
        if _takes(found):
            return lambda _: found()
    raise BadArgument("arena.refusal.not_a_bot", bot=bot)


def _is_factory(function: Any) -> bool:
    first = next(iter(inspect.signature(function).parameters))
    return first == "seed" or (first != "view" and _takes(function))


def _takes(function: Any, *arguments: object, **keywords: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except (TypeError, ValueError):
        return False
    return True


def _fresh(bot: Any) -> Any:
    """What an object remembered would depend on the games that its process had been given."""
    try:
        return copy.deepcopy(bot)
    except Exception:  # it holds a lock, a file or the like
        return bot
