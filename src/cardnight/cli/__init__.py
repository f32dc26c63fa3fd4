"""The `cardnight` command. Exit status: 0 done, 1 the answer is no, 2 bad input."""

import sys
from typing import Any

import click

from cardnight.cli.arena import arena
from cardnight.cli.join import join
from cardnight.cli.judge import judge
from cardnight.cli.play import play
from cardnight.cli.records import replay, review, verify
from cardnight.cli.rules import rules
from cardnight.cli.serve import serve
from cardnight.cli.storage import backup, copy
from cardnight.core.errors import Refusal


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command named, the command is `serve`."""
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if not args or (args[0].startswith("-") and args[0] not in own):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise BadInput(str(refusal)) from None


@click.group(
    cls=Commands,
    commands=[serve, play, join, arena, rules, judge, replay, review, verify, backup, copy],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cardnight")
def cardnight() -> None:
    """Play Speed, Sequence and Thirteen (Tiến Lên).

    With no command, opens a table in your browser.
    """


def main() -> None:
    # A console that cannot show a suit or an accent should still show the rest.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    cardnight(prog_name="cardnight")
