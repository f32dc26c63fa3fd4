"""What a bot is, and the one reading of the forms that people write one in."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, runtime_checkable

from cardnight.core.contract import Move, View


@runtime_checkable
class Bot(Protocol):
    """Anything that chooses. It may also have a `reaction`, in seconds, for a real-time game."""

    def choose(self, view: View, /) -> Move | str | None:
        """One of `view.legal`, or its text. In Speed it may be `None`, which means wait."""


BotFactory = Callable[[int], Bot]  # from a seed


class _FunctionBot:
    def __init__(self, function: Any) -> None:
        self.choose = function
        if hasattr(function, "reaction"):
            self.reaction = function.reaction


def load_bot(given: Any, copy: Callable[[Any], Any] = lambda bot: bot) -> BotFactory | None:
    """Reads a bot, a function of the view, or a class or function that makes a bot.

    Anything else gives None. `copy` is applied to a bot that is already made, each time.
    """
    if inspect.isclass(given):
        return _factory(given) if hasattr(given, "choose") else None
    if _can_choose(given) or _is_function_of_the_view(given):
        return lambda _: _as_bot(copy(given))
    factory = _factory(given)
    if factory and _has_star_args(given):  # `*args`, as of a decorator, may hide either kind
        return partial(_made_or_itself, factory, given)
    return factory


def _made_or_itself(factory: BotFactory, function: Any, seed: int) -> Bot:
    try:
        return factory(seed)
    except TypeError:  # it wanted a view
        return _FunctionBot(function)


def _factory(make: Any) -> BotFactory | None:
    if _takes(make, seed=0):
        return lambda seed: _as_bot(make(seed=seed))
    return (lambda _: _as_bot(make())) if _takes(make) else None


def _as_bot(made: Any) -> Any:
    return _FunctionBot(made) if callable(made) and not _can_choose(made) else made


def _can_choose(given: object) -> bool:
    return callable(getattr(given, "choose", None))


def _is_function_of_the_view(function: Any) -> bool:
    """`pick(view)` and `pick(v)` are. `make(seed)` and `make(depth=3)` make a bot instead."""
    try:
        first = next(iter(inspect.signature(function).parameters), None)
    except (TypeError, ValueError):  # a compiled function may have no signature
        return callable(function)
    return _takes(function, None) and first != "seed" and (first == "view" or not _takes(function))


def _has_star_args(function: Any) -> bool:
    parameters = inspect.signature(function).parameters.values()
    return any(each.kind is each.VAR_POSITIONAL for each in parameters)


def _takes(function: Any, *arguments: object, **keywords: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except (TypeError, ValueError):
        return False
    return True
