"""Each game's rule options as flags: `--bombs southern`, `--play-out`, `--no-jacks`.

Decorate a command with `@rule_flags`, take `**flags`, and hand them to `rules_from`.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.options import Option, Value
from cardnight.core.phrases import one_of, phrase
from cardnight.games import GAMES

F = TypeVar("F", bound=Callable[..., Any])


def _flagged(kind: AnyKind) -> tuple[Option, ...]:
    preset = Option("preset", tuple(kind.presets), None)
    return (preset, *kind.options) if kind.presets else kind.options


_OWNERS = {option.name: (kind, option) for kind in GAMES.values() for option in _flagged(kind)}


def flag_of(option: Option, value: Value | None = None) -> str:
    """`--jacks` or, for the value `False`, `--no-jacks`."""
    return ("--no-" if value is False else "--") + option.name.replace("_", "-")


def rule_flags(command: F) -> F:
    for kind, option in reversed(_OWNERS.values()):
        told = f"{kind.name.title()}: {phrase(f'{kind.name}.option.{option.name}.help')}"
        flag, values = flag_of(option), _values(option)
        if values is None:
            flag += f"/{flag_of(option, False)}"
        command = click.option(flag, option.name, type=values, default=None, help=told)(command)
    return command


def _values(option: Option) -> click.IntRange | click.Choice[Value] | None:
    """None for a switch."""
    if isinstance(option.default, bool):
        return None
    if option.bounds:
        return click.IntRange(*option.bounds)
    return click.Choice(option.choices, case_sensitive=False)


def rules_from(kind: AnyKind, flags: Mapping[str, Value | None]) -> dict[str, Any]:
    """The options that were given, for `new_game`. A flag of another game is refused."""
    given = {name: value for name, value in flags.items() if value is not None}
    for name, value in given.items():
        if all(option.name != name for option in _flagged(kind)):
            owner, option = _OWNERS[name]
            raise BadArgument(
                "arena.refusal.flag_of_another_game",
                flag=flag_of(option, value),
                owner=owner.name.title(),
                game=kind.name.title(),
                allowed=one_of(flag_of(each, each.default is not True) for each in kind.options),
            )
    return given
