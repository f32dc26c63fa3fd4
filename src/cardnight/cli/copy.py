"""`cardnight copy`."""

from pathlib import Path

import click


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "--database",
    metavar="URL",
    required=True,
    envvar="CARDNIGHT_DATABASE",
    help="The PostgreSQL database, at postgresql://…",
)
def copy(source: Path, database: str) -> None:
    """Copy every table of a backup or a data folder into PostgreSQL.

    If one of them cannot be copied, none is.
    """
    from cardnight.server.backend import require_extra

    require_extra("psycopg")
    from cardnight.store.copy import copy_to_postgres

    click.echo(f"Tables copied: {copy_to_postgres(source.expanduser(), database)}")
