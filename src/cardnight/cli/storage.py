"""`cardnight backup` and `cardnight copy`."""

from pathlib import Path

import click

from cardnight.cli.hosting_flags import data_flag, data_folder, flag


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@data_flag
def backup(file: Path, data: Path | None) -> None:
    """Save every table to a new FILE. The server may be running.

    To restore it, put it in an empty data folder as cardnight.db.
    """
    from cardnight.store.backup import back_up
    from cardnight.store.sqlite_file import DATABASE_NAME

    count = back_up(data_folder(data) / DATABASE_NAME, file.expanduser())
    click.echo(f"Tables saved to {click.format_filename(file)}: {count}")


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@flag("--database", metavar="URL", required=True, help="The PostgreSQL database, at postgresql://…")
def copy(source: Path, database: str) -> None:
    """Copy every table of a backup or a data folder into PostgreSQL.

    If one of them cannot be copied, none is.
    """
    from cardnight.server.backend import require_extra

    require_extra("psycopg")
    from cardnight.store.copy import copy_to_postgres

    click.echo(f"Tables copied: {copy_to_postgres(source.expanduser(), database)}")
