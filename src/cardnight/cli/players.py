"""`cardnight players`, for whoever runs a site."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardnight.cli.hosting_flags import data_flag, data_folder, flag
from cardnight.cli.play import typed_name
from cardnight.core.text import printable

if TYPE_CHECKING:
    from cardnight.players.profile import Profile
    from cardnight.store.database import Run

database_flag = flag(
    "--database", metavar="URL", help="The site's PostgreSQL database, if it has one."
)


@click.group()
def players() -> None:
    """Find, rename or ban a site's players. The server may be running."""


@players.command()
@click.argument("text")
@data_flag
@database_flag
def find(text: str, data: Path | None, database: str | None) -> None:
    """List the players whose names hold TEXT, the newest first."""
    from cardnight.store.site.players import players_named

    with _transaction(data, database, writes=False) as run:
        found = players_named(run, text)
    for profile in found:
        _show(profile)
    if not found:
        click.echo("No player has such a name.", err=True)
        raise click.exceptions.Exit(1)


@players.command()
@click.argument("id")
@click.argument("name", type=typed_name)
@data_flag
@database_flag
def rename(id: str, name: str | None, data: Path | None, database: str | None) -> None:
    """Give the player with this ID another NAME."""
    _change(id, {"name": name}, data, database)


@players.command()
@click.argument("id")
@click.option("--lift", is_flag=True, help="Lift the ban instead.")
@data_flag
@database_flag
def ban(id: str, lift: bool, data: Path | None, database: str | None) -> None:
    """Bar the player with this ID from pairing, listing tables and being shown."""
    _change(id, {"banned": not lift}, data, database)


def _change(id: str, changes: dict[str, object], data: Path | None, database: str | None) -> None:
    from cardnight.store.site.players import change_player

    with _transaction(data, database, writes=True) as run:
        profile = change_player(run, id.strip().lower(), changes)
    _show(profile)


def _show(profile: "Profile") -> None:
    click.echo(f"{profile.id}  {printable(profile.name or '')}{'  (banned)' * profile.banned}")


@contextmanager
def _transaction(data: Path | None, url: str | None, writes: bool) -> Iterator["Run"]:
    from cardnight.server.backend import require_extra
    from cardnight.store.sqlite import transaction_beside

    if url is None:
        with transaction_beside(data_folder(data), writes) as run:
            yield run
        return
    require_extra("psycopg")
    from cardnight.store.postgres import PostgresDatabase

    with (
        closing(PostgresDatabase(url)) as database,
        database.transaction() if writes else database.snapshot() as run,
    ):
        yield run
