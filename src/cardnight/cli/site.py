"""`cardnight site`."""

from pathlib import Path

import click

from cardnight.cli.hosting_flags import flag
from cardnight.core.phrases import phrase


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@flag(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that the downloads are kept in. By default, one in your cache folder.",
)
def site(folder: Path, cache: Path | None) -> None:
    """Write the offline app to DIR, for any static host.

    It needs Node.js 18 or newer, and the first time, it fetches 9 MB with npm and pip.
    """
    from cardnight.offline.build import build
    from cardnight.offline.runtimes import cache_folder

    downloads = cache.expanduser().resolve() if cache else cache_folder()
    size = build(folder.expanduser(), downloads, lambda step: click.echo(step, err=True))
    path = click.format_filename(folder)
    click.echo(phrase("building.done", path=path, megabytes=round(size / 1e6)))
