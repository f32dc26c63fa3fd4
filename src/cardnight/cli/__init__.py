"""The `cardnight` command. Exit status: 0 done, 1 the answer is no, 2 bad input or output."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from cardnight.cli.arena import arena
from cardnight.cli.join import join, sign_in
from cardnight.cli.judge import judge
from cardnight.cli.play import play
from cardnight.cli.players import players
from cardnight.cli.records import replay, review, verify
from cardnight.cli.rules import rules
from cardnight.cli.serve import serve
from cardnight.cli.site import site
from cardnight.cli.storage import backup, copy
from cardnight.cli.streams import drop_unwritable_output, spell_out_what_cannot_be_shown
from cardnight.core.errors import Refusal
from cardnight.core.phrases import phrase
from cardnight.core.text import printable

PIPE_CLOSED = 141  # what a shell reports of a program whose reader has gone


class BadInput(click.ClickException):
    exit_code = 2


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(str(refusal)) from None
    except OSError as error:
        drop_unwritable_output()
        if isinstance(error, BrokenPipeError):
            raise click.exceptions.Exit(PIPE_CLOSED) from None
        raise BadInput(
            str(phrase("terminal.refusal.system", cause=printable(str(error))))
        ) from None


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command named, the command is `serve`."""
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if not args or (args[0].startswith("-") and args[0] not in own):
            args = ["serve", *args]
        with _failures_explained():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_explained():
            return super().invoke(ctx)


@click.group(
    cls=Commands,
    commands=[
        *(serve, play, join, sign_in, arena, rules, judge, replay, review, verify),
        *(backup, copy, players, site),
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cardnight")
def cardnight() -> None:
    """Play Speed, Sequence and Thirteen (Tiến Lên).

    With no command, opens a table in your browser.
    """


def main() -> None:
    spell_out_what_cannot_be_shown()
    cardnight(prog_name="cardnight")
