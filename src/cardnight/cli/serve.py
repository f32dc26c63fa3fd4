"""`cardnight serve`."""

import logging
import threading
import webbrowser
from contextlib import suppress

import click


@click.command()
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
    "--no-browser", is_flag=True, envvar="CARDNIGHT_NO_BROWSER", help="Do not open a browser."
)
def serve(port: int | None, host: str | None, no_browser: bool) -> None:
    """Serve tables, and open the browser. Each option is also a CARDNIGHT_* variable."""
    from cardnight.server import listening
    from cardnight.server.app import make_app
    from cardnight.server.hall import Hall
    from cardnight.table.timing import Timing

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with (
        suppress(KeyboardInterrupt),
        listening.listen(host or listening.LOOPBACK, port) as listener,
    ):
        server = listening.server_for(make_app(Hall(Timing())))
        address = listening.address_of(listener)
        click.echo(f"Cardnight is at {address}")
        click.echo("Press Ctrl-C to stop.")
        if not no_browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])
    click.echo("Stopped.")
