"""PettingZoo environments. Nothing heavy is loaded until one is made."""

from importlib.util import find_spec
from typing import Any

from cardnight.core.phrases import phrase
from cardnight.games import kind_named

__all__ = ["make"]


def make(
    name: str, players: int | None = None, render_mode: str | None = None, **rules: object
) -> Any:
    """An `AECEnv` of Sequence or Thirteen, or a `ParallelEnv` of Speed.

    `players` and `rules` are those of `new_game`. `render_mode` is `"ansi"` or `"human"`.
    """
    kind = kind_named(name)
    for package in ("pettingzoo", "gymnasium"):
        if find_spec(package) is None:
            from cardnight.core.extras import install_command  # slow to import

            message = str(
                phrase("envs.missing_extra", package=package, command=install_command("envs"))
            )
            raise ModuleNotFoundError(message, name=package)
    from cardnight.envs.races import RaceEnv
    from cardnight.envs.turns import TurnEnv

    return (RaceEnv if kind.real_time else TurnEnv)(kind, players, render_mode, rules)
