"""`cardnight replay`."""

import json

import click
import msgspec

from cardnight.core.errors import IllegalMove
from cardnight.records.record import read_record
from cardnight.records.replay import Replay, replay_of
from cardnight.records.transcript import transcript


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
def replay(file: str, as_json: bool) -> None:
    """Check a record, and show its deal, moves and result.

    Exit status: 0 every move is legal, 1 one is not, 2 the file cannot be read.
    """
    try:
        replayed = replay_of(read_record(file))
    except IllegalMove as refusal:
        raise click.ClickException(str(refusal)) from None
    click.echo(json.dumps(_summary(replayed)) if as_json else "\n".join(transcript(replayed)))


def _summary(replayed: Replay) -> dict[str, object]:
    opening, *steps = replayed.steps
    result = replayed.result
    return {
        "game": replayed.game,
        "players": replayed.players,
        "rules": replayed.rules,
        "hands": opening.hands,
        "moves": [f"{step.seat}: {step.move}" for step in steps],
        "finished": result is not None,
        **(msgspec.structs.asdict(result) if result else {"winners": None, "reason": None}),
    }
