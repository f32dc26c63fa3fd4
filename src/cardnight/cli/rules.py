"""`cardnight rules`."""

import shutil
import textwrap
from typing import Any

import click

from cardnight.cli.rule_flags import flag_of, rule_flags, rules_from
from cardnight.core.options import Option, Value
from cardnight.core.phrases import one_of, phrase
from cardnight.games import kind_named
from cardnight.rulebook import plain_rules, rules_in_force

NARROWEST, WIDEST = 30, 88


@click.command()
@click.argument("game")
@click.option("--players", type=int, help="The number at the table.")
@rule_flags
def rules(game: str, players: int | None, **flags: Any) -> None:
    """Print the rules of GAME that hold under the given options, then the options."""
    kind = kind_named(game)
    table = rules_in_force(kind.name, players, rules_from(kind, flags))
    title = phrase(f"{kind.name}.title")
    click.secho(str(phrase("rulebook.for_players", game=title, players=table.players)), bold=True)
    for section in plain_rules(kind.name, table.players, table.options):
        click.secho(f"\n{section.title}", bold=True)
        click.echo("\n\n".join(map(_wrapped, section.paragraphs)))

    click.secho(f"\n{phrase('rulebook.options')}", bold=True)
    click.echo(_wrapped(f"--players {one_of(kind.player_counts)}  (here: {table.players})"))
    for option in kind.options:
        meaning = phrase(f"{kind.name}.option.{option.name}.help")
        click.echo(_wrapped(f"{_usage(option, table.options[option.name])}\n    {meaning}"))


def _usage(option: Option, value: Value) -> str:
    if isinstance(value, bool):
        return f"{flag_of(option)}, {flag_of(option, False)}  (here: {'on' if value else 'off'})"
    return f"{flag_of(option)} {one_of(option.choices)}  (here: {value})"


def _wrapped(text: str) -> str:
    """Indented, with each line keeping its own further indent as it wraps."""
    width = max(NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))
    lines = []
    for line in text.splitlines():
        indent = " " * (2 + len(line) - len(line.lstrip()))
        lines.append(textwrap.indent(textwrap.fill(line.strip(), width - len(indent)), indent))
    return "\n".join(lines)
