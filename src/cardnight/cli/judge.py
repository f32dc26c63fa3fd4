"""`cardnight judge`."""

from typing import Any

import click

from cardnight.cli.rule_flags import rule_flags, rules_from
from cardnight.core.cards import faces
from cardnight.core.phrases import phrase
from cardnight.rulebook.judge import judged_kind, verdict


@click.command()
@click.argument("game")
@click.argument("cards", nargs=-1)
@click.option(
    "--pile",
    metavar="CARDS",
    multiple=True,
    help="The play to beat, in quotes or with commas. Without it, CARDS are a lead.",
)
@click.option("--passed", is_flag=True, help="The player has already passed on this pile.")
@rule_flags
def judge(
    game: str, cards: tuple[str, ...], pile: tuple[str, ...], passed: bool, **flags: Any
) -> None:
    """Say whether a play of Thirteen stands, and why.

    Exits with 0 if it stands, 1 if it does not, and 2 for bad input.

    \b
    cardnight judge thirteen --pile "9S 9D" 9C 9H
    cardnight judge thirteen --pile 2S,2H --bombs southern 5S 5C 5D 5H
    """
    kind = judged_kind(game)
    ruled = verdict(kind, " ".join(pile), " ".join(cards), rules_from(kind, flags), passed)
    click.echo(f"{phrase('judge.stands' if ruled.stands else 'judge.falls')} {ruled.why}")
    if ruled.pile and ruled.play:
        # Without quotes, --pile takes one card, and the others become part of the play.
        click.echo(str(phrase("judge.as_read", pile=faces(ruled.pile), play=faces(ruled.play))))
    if not ruled.stands:
        raise click.exceptions.Exit(1)
