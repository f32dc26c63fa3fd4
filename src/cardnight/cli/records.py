"""`cardnight replay`, `review` and `verify`."""

import json
import sys
from collections.abc import Iterator

import click
import msgspec

from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.phrases import Phrase, one_of, phrase, quoted
from cardnight.core.reading import folded
from cardnight.records.record import read_record
from cardnight.records.replay import Replay, replay_of
from cardnight.records.transcript import shown_names, transcript
from cardnight.review import review_in_steps
from cardnight.review.findings import Review
from cardnight.review.report import review_text


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
def replay(file: str, as_json: bool) -> None:
    """Check a record, and show its deal, moves and result.

    Exit status: 0 all is well, 1 a move is not legal or the moves do not give the stated result,
    2 the file cannot be read.
    """
    try:
        replayed = replay_of(read_record(file))
    except IllegalMove as refusal:
        raise click.ClickException(str(refusal)) from None
    click.echo(json.dumps(_summary(replayed)) if as_json else "\n".join(transcript(replayed)))
    if replayed.discrepancy:
        raise click.ClickException(str(replayed.discrepancy))


def _summary(replayed: Replay) -> dict[str, object]:
    opening, *steps = replayed.steps
    result = replayed.result
    return {
        "game": replayed.game,
        "date": replayed.date,
        "table": replayed.table,
        "players": replayed.players,
        "rules": replayed.rules,
        "hands": opening.hands,
        "moves": [f"{step.seat}: {step.move}" for step in steps],
        "finished": result is not None,
        **(msgspec.to_builtins(result) if result else {"winners": None, "reason": None}),
    }


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--seat", help="Review one player: a name, or a seat's number from 0.")
@click.option("--effort", type=float, default=1.0, help="Scales the search behind each verdict.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
def review(file: str, seat: str | None, effort: float, as_json: bool) -> None:
    """Rate a record's moves, and show the ones that cost most.

    For Speed: reaction times, missed plays and races.

    Exit status: 0 done, 1 a move is not legal, 2 the file cannot be read.
    """
    record = read_record(file)
    try:
        record.replay()
    except IllegalMove as refusal:
        raise click.ClickException(str(refusal)) from None
    work = review_in_steps(record, effort, None if seat is None else _seat(seat, record.players))
    found = _with_progress(work, len(record.moves))
    click.echo(json.dumps(_plain(found)) if as_json else "\n".join(review_text(found)))


def _seat(given: str, players: tuple[str, ...]) -> int:
    numbered = [seat for seat in range(len(players)) if str(seat) == given.strip()]
    named = [seat for seat, name in enumerate(players) if folded(name) == folded(given)]
    if len(found := numbered or named) == 1:
        return found[0]
    allowed = one_of(f"{seat} ({name})" for seat, name in enumerate(shown_names(players)))
    raise BadArgument("review.refusal.which_seat", given=quoted(given), allowed=allowed)


def _with_progress(work: Iterator[int | Review], moves: int) -> Review:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = BarColumn(), MofNCompleteColumn(), "{task.description}"
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(str(phrase("review.compiling")), total=moves)
        while isinstance(done := next(work), int):
            bar.update(task, completed=done, description="" if done else None)
    return done


def _plain(found: object) -> object:
    """As JSON holds it, with each phrase in English."""
    if isinstance(found, Phrase):
        return str(found)
    if isinstance(found, msgspec.Struct):
        tag = {"kind": found.__struct_config__.tag} if isinstance(found, Review) else {}
        return tag | {name: _plain(each) for name, each in msgspec.structs.asdict(found).items()}
    return [_plain(each) for each in found] if isinstance(found, list | tuple) else found


@click.command()
@click.argument("file", type=click.Path(readable=False))
def verify(file: str) -> None:
    """Say whether a record's deal follows from its commitment, and its result from its moves.

    Exit status: 0 verified, 1 not verified, 2 the file cannot be read.
    """
    verdict = read_record(file).verify()
    click.echo(str(verdict))
    if not verdict:
        raise SystemExit(1)
