"""`cardnight verify`."""

import click

from cardnight.records.record import read_record


@click.command()
@click.argument("file", type=click.Path(readable=False))
def verify(file: str) -> None:
    """Say whether a record's deal follows from its commitment.

    Exit status: 0 verified, 1 not verified, 2 the file cannot be read.
    """
    verdict = read_record(file).verify()
    click.echo(str(verdict))
    if not verdict:
        raise SystemExit(1)
