"""Environments for programs that learn. Nothing heavy is loaded until one is made."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from cardnight.core.phrases import phrase
from cardnight.games import kind_named

if TYPE_CHECKING:
    from cardnight.envs.against_bots import SingleAgentEnv
    from cardnight.envs.batches import Batch

__all__ = ["batch", "make", "single_agent"]


def make(
    name: str, players: int | None = None, render_mode: str | None = None, **rules: object
) -> Any:
    """An `AECEnv` of Sequence or Thirteen, or a `ParallelEnv` of Speed.

    `players` and `rules` are those of `new_game`. `render_mode` is `"ansi"` or `"human"`.
    """
    kind = kind_named(name)
    _require("pettingzoo")
    _require("gymnasium")
    from cardnight.envs.races import RaceEnv
    from cardnight.envs.turns import TurnEnv

    return (RaceEnv if kind.real_time else TurnEnv)(kind, players, render_mode, rules)


def batch(
    name: str,
    size: int,
    players: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    **rules: object,
) -> "Batch":
    """`size` games on the kernel, stepped together. A seed gives the same on any `threads`."""
    kind = kind_named(name)
    from cardnight.envs.batches import Batch

    return Batch(kind, size, players, seed, threads, rules)


def single_agent(
    name: str,
    players: int | None = None,
    bots: str = "normal",
    render_mode: str | None = None,
    **rules: object,
) -> "SingleAgentEnv":
    """A Gymnasium environment, in which the other seats are bots of the level `bots`."""
    kind = kind_named(name)
    _require("gymnasium")
    from cardnight.envs.against_bots import SingleAgentEnv

    return SingleAgentEnv(kind, players, bots, render_mode, rules)


def _require(package: str) -> None:
    if find_spec(package) is None:
        from cardnight.core.extras import install_command  # slow to import

        message = phrase("envs.missing_extra", package=package, command=install_command("envs"))
        raise ModuleNotFoundError(str(message), name=package)
