"""`cardnight serve`."""

import logging
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click
import platformdirs
import segno

EVERY_ADDRESS = "0.0.0.0"


@click.command()
@click.option(
    "--lan", is_flag=True, envvar="CARDNIGHT_LAN", help="Let phones on your network join."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    envvar="CARDNIGHT_PORT",
    help="The port; 0 takes any. By default, the first free one from 8013.",
)
@click.option(
    "--host",
    envvar="CARDNIGHT_HOST",
    help="The address to listen on. By default, this machine only.",
)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="CARDNIGHT_DATA",
    help="The folder that tables are kept in. By default, one in your data folder.",
)
@click.option(
    "--database",
    metavar="URL",
    envvar="CARDNIGHT_DATABASE",
    help="Keep tables in PostgreSQL, at postgresql://…, in place of the data folder.",
)
@click.option(
    "--broker",
    metavar="URL",
    envvar="CARDNIGHT_BROKER",
    help="Redis, at redis://…, through which servers on one database reach each other.",
)
@click.option(
    "--no-browser", is_flag=True, envvar="CARDNIGHT_NO_BROWSER", help="Do not open a browser."
)
@click.option(
    "--no-rate-limit",
    is_flag=True,
    envvar="CARDNIGHT_NO_RATE_LIMIT",
    help="Lift the limits on rates, for tests of load.",
)
def serve(
    lan: bool,
    port: int | None,
    host: str | None,
    data: Path | None,
    database: str | None,
    broker: str | None,
    no_browser: bool,
    no_rate_limit: bool,
) -> None:
    """Serve tables, and open the browser. Each option is also a CARDNIGHT_* variable."""
    from cardnight.server import listening
    from cardnight.server.addresses import Addresses
    from cardnight.server.app import make_app
    from cardnight.server.opening import hall_for
    from cardnight.server.settings import Settings
    from cardnight.table.timing import Timing

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    folder = data.expanduser() if data else platformdirs.user_data_path("cardnight", False)
    with (
        suppress(KeyboardInterrupt),
        hall_for(folder, database, broker, Timing()) as hall,
        listening.listen(host or (EVERY_ADDRESS if lan else listening.LOOPBACK), port) as listener,
    ):
        here, on_network = listening.address_of(listener), listening.network_addresses(listener)
        settings = Settings(rate_limit=not no_rate_limit)
        app = make_app(hall, Addresses(next(iter(on_network), None)), settings)
        _announce(here, on_network, lan)
        if not no_browser:
            hall.thinkers.warm_up()
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        listening.server_for(app).run([listener])
    click.echo("Stopped.")


def _announce(here: str, on_network: list[str], lan: bool) -> None:
    click.echo(f"Cardnight is at {here}")
    if on_network:
        click.echo(f"Phones on your network open {on_network[0]}")
        segno.make_qr(on_network[0]).terminal(compact=True, border=2)
        if on_network[1:]:
            click.echo(f"If they cannot reach it, try {' or '.join(on_network[1:])}")
    elif lan:
        click.echo("It has no address on a network, so phones cannot join. Is the Wi-Fi on?")
    click.echo("Press Ctrl-C to stop.")
