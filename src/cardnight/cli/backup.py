"""`cardnight backup`."""

from pathlib import Path

import click
import platformdirs


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="CARDNIGHT_DATA",
    help="The folder that tables are kept in. By default, one in your data folder.",
)
def backup(file: Path, data: Path | None) -> None:
    """Save every table to a new FILE. The server may be running.

    To restore it, put it in an empty data folder as cardnight.db.
    """
    from cardnight.store.backup import back_up
    from cardnight.store.sqlite_file import DATABASE_NAME

    folder = data.expanduser() if data else platformdirs.user_data_path("cardnight", False)
    count = back_up(folder / DATABASE_NAME, file.expanduser())
    click.echo(f"Tables saved to {click.format_filename(file)}: {count}")
