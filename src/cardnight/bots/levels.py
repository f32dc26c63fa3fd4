"""The built-in bots, weakest first."""

import math
from numbers import Real
from random import Random

from cardnight.core.contract import AnyKind, Estimate, Move, View
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import folded
from cardnight.games import GAMES, read_seed

LEVELS = ("random", "easy", "normal", "strong")
STRONGEST = LEVELS[-1]
OBJECTIVES = ("win", "points")


class BuiltInBot:
    """Plays any of the games. `new_bot` makes one."""

    def __init__(self, level: str, seed: int | None, effort: float, objective: str | None) -> None:
        self.level = level
        self.effort = effort
        self.objective = objective  # None leaves it to the rules
        self._random = Random(seed)

    def choose(self, view: View) -> Move | None:
        """One of `view.legal`. In Speed it may be `None`, which means wait."""
        if not isinstance(view, View):
            raise BadArgument("core.refusal.not_a_view", given=quoted(view))
        kind = GAMES[view.game]
        if not view.legal:
            if kind.real_time:
                return None
            raise BadArgument("core.refusal.no_move_to_choose")
        if self.level == "random":
            return self._random.choice(view.legal)
        if self.needs_worker(kind):
            return view.legal[0] if len(view.legal) == 1 else self.estimates(view)[0].move
        move: Move | None = kind.tactics[self.level](view, self._random)
        return move

    def without_search(self) -> "BuiltInBot":
        """The same bot, playing its policy's first choice: quick enough for an event loop."""
        return BuiltInBot(self.level, self._random.getrandbits(63), 0, self.objective)

    def plays_for_points(self, view: View) -> bool:
        if self.objective is None:
            return GAMES[view.game].plays_for_points(view.rules)
        return self.objective == "points"

    def needs_worker(self, kind: AnyKind) -> bool:
        """Whether it thinks for too long to do so on an event loop: it searches."""
        return searches(self.level, kind)

    def estimates(self, view: View) -> tuple[Estimate, ...]:
        """The moves that its search looked at, best first."""
        search = GAMES[view.game].load_search()
        seed = self._random.getrandbits(63)
        return search.estimate(view, seed, self.effort, points=self.plays_for_points(view))

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def searches(level: str, kind: AnyKind) -> bool:
    return level != "random" and level not in kind.tactics


def read_level(given: object) -> str:
    level = folded(given) if isinstance(given, str) else None
    if level is None or level not in LEVELS:
        raise BadArgument("core.refusal.unknown_level", given=quoted(given), allowed=one_of(LEVELS))
    return level


def _read_objective(given: object) -> str | None:
    objective = folded(given) if isinstance(given, str) else None
    if given is not None and objective not in OBJECTIVES:
        allowed = one_of(OBJECTIVES)
        raise BadArgument("core.refusal.unknown_objective", given=quoted(given), allowed=allowed)
    return objective


def new_bot(
    level: str = "normal",
    seed: int | None = None,
    effort: float = 1.0,
    objective: str | None = None,
) -> BuiltInBot:
    """A bot of the given level. With a seed, it repeats its choices.

    `effort` scales the work of a level that searches, and `objective` is what it plays for:
    "win" or "points". By default that is points under southern scoring, and otherwise the win.
    """
    if isinstance(effort, bool) or not (isinstance(effort, Real) and 0 < effort < math.inf):
        raise BadArgument("core.refusal.bad_effort", given=quoted(effort))
    return BuiltInBot(read_level(level), read_seed(seed), effort, _read_objective(objective))
