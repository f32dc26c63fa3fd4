"""The registry of games."""

from collections.abc import Mapping
from typing import Any

from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import Game, whole_number
from cardnight.core.phrases import one_of, quoted
from cardnight.core.reading import folded
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games import sequence, speed, thirteen

GAMES: dict[str, AnyKind] = {kind.name: kind for kind in (speed.KIND, sequence.KIND, thirteen.KIND)}

_BY_ANY_NAME = {
    folded(name): kind for kind in GAMES.values() for name in (kind.name, *kind.aliases)
}


def kind_named(name: object) -> AnyKind:
    kind = _BY_ANY_NAME.get(folded(name)) if isinstance(name, str) else None
    if kind is None:
        raise BadArgument("core.refusal.unknown_game", given=quoted(name), allowed=one_of(GAMES))
    return kind


def read_seed(seed: object) -> int | None:
    number = whole_number(seed)
    if number is None and seed is not None:
        raise BadArgument("core.refusal.bad_seed", given=quoted(seed))
    return number


def new_game(
    name: str,
    players: int | None = None,
    seed: int | None = None,
    setup: Mapping[str, object] | None = None,
    **rules: object,
) -> Game[Any]:
    """Deal a game of Speed, Sequence or Thirteen, or lay out the position in `setup`.

    A seed gives the same game on every machine. `rules` are the game's options. A bad argument
    raises a `ValueError` that names what is allowed.
    """
    return Game(kind_named(name), KeyedShuffler.from_seed(read_seed(seed)), players, rules, setup)
