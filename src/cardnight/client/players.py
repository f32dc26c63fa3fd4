"""Takes a bot in any of the forms that the arena does."""

import inspect
import math
import secrets
from collections.abc import Callable
from numbers import Real
from typing import Any, NamedTuple

from cardnight.core.contract import View
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted


class Player(NamedTuple):
    choose: Callable[[View], object]
    reaction: float  # seconds before each move of a real-time game


def player_of(bot: Any) -> Player:
    made = _made(bot)
    choose, reaction = getattr(made, "choose", made), getattr(made, "reaction", 0)
    if not callable(choose):
        raise BadArgument("client.refusal.not_a_bot", given=quoted(bot))
    if not (isinstance(reaction, Real) and 0 <= float(reaction) < math.inf):
        raise BadArgument("client.refusal.bad_reaction", given=quoted(reaction))
    return Player(choose, float(reaction))


def _made(bot: Any) -> Any:
    """A class makes a bot, and so does a function of a `seed` or of nothing."""
    is_class: bool = inspect.isclass(bot)
    if not (hasattr(bot, "choose") if is_class else inspect.isfunction(bot)):
        return None if is_class else bot
    parameters = list(inspect.signature(bot).parameters)
    if "seed" in (parameters if is_class else parameters[:1]):
        return bot(seed=secrets.randbits(32))
    return bot() if is_class or not parameters else bot
