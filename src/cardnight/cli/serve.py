"""`cardnight serve`."""

import logging
import signal
import threading
import webbrowser
from contextlib import ExitStack, suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import click
import segno

from cardnight.cli import hosting_flags
from cardnight.cli.hosting_flags import data_flag, data_folder, flag, read_app_folder

log = logging.getLogger(__name__)

EVERY_ADDRESS = "0.0.0.0"
PORT = click.IntRange(0, 65535)


@click.command()
@flag("--lan", is_flag=True, help="Let phones on your network join.")
@flag("--share", is_flag=True, help="Let friends elsewhere join, through a Cloudflare tunnel.")
@flag("--port", type=PORT, help="The port; 0 takes any. By default, the first free one from 8013.")
@flag("--host", help="The address to listen on. By default, this machine only.")
@data_flag
@flag(
    "--database",
    metavar="URL",
    help="Keep tables in PostgreSQL, at postgresql://…, in place of the data folder.",
)
@flag(
    "--broker",
    metavar="URL",
    help="Redis, at redis://…, through which servers on one database reach each other.",
)
@flag(
    "--keep-days",
    type=click.IntRange(1, 36_500),
    metavar="N",
    help="Delete a table that nobody has opened for N days. By default, never.",
)
@flag(
    "--offline-app",
    metavar="DIR",
    type=read_app_folder,
    help="Also serve the offline app that `cardnight site` wrote to DIR.",
)
@flag("--no-public-play", is_flag=True, help="Pair no strangers, and list no tables.")
@flag("--no-browser", is_flag=True, help="Do not open a browser.")
@flag("--no-rate-limit", is_flag=True, help="Lift the limits on rates, for tests of load.")
@flag(
    "--root-path",
    type=hosting_flags.read_root_path,
    metavar="PATH",
    help="Serve under a path such as /cards.",
)
@flag(
    "--public-url",
    type=hosting_flags.read_public_url,
    metavar="URL",
    help="The address that players use, for invite links. Its path is the root path.",
)
@flag(
    "--trusted-proxy",
    type=hosting_flags.read_proxies,
    multiple=True,
    metavar="ADDRESS",
    help="An address or network whose forwarded headers count. Repeat it, or use commas.",
)
@flag(
    "--metrics-port",
    type=PORT,
    help="Serve Prometheus metrics on this port; 0 takes any. By default, there are none.",
)
@flag(
    "--metrics-host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="The address to serve metrics on. By default, this machine only.",
)
@flag(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="warning",
    help="How much to log. By default, warning.",
)
def serve(
    lan: bool,
    share: bool,
    port: int | None,
    host: str | None,
    data: Path | None,
    database: str | None,
    broker: str | None,
    keep_days: int | None,
    offline_app: Path | None,
    no_public_play: bool,
    no_browser: bool,
    no_rate_limit: bool,
    root_path: str | None,
    public_url: str | None,
    trusted_proxy: tuple[list[IPv4Network | IPv6Network], ...],
    metrics_port: int | None,
    metrics_host: str,
    log_level: str,
) -> None:
    """Serve tables, and open the browser. Each option is also a CARDNIGHT_* variable."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    root_path, public_url = hosting_flags.agreed(root_path, public_url)
    if metrics_port and metrics_port == port:
        raise click.UsageError("--metrics-port must differ from --port: metrics are not public.")
    if share and public_url:
        raise click.UsageError("--share makes the public address. Leave out --public-url.")

    from cardnight.server import addresses, open_files, tunnel
    from cardnight.server.app import make_app
    from cardnight.server.backend import open_backend
    from cardnight.server.logs import start_logging
    from cardnight.server.metrics import Metrics
    from cardnight.server.settings import Settings
    from cardnight.server.startup import listen, run_alone
    from cardnight.table.clock import Timing

    if share:
        tunnel.find_cloudflared()
    start_logging(log_level)
    open_files.raise_limit()
    with (
        suppress(KeyboardInterrupt),
        open_backend(data_folder(data), Timing(), database, broker) as backend,
        listen(host or (EVERY_ADDRESS if lan else addresses.LOOPBACK), port) as listener,
        ExitStack() as beside,
    ):
        here, on_network = addresses.local_url(listener), addresses.network_urls(listener)
        if share:
            click.echo("Opening a tunnel…", err=True)
            public_url = beside.enter_context(tunnel.tunnel_to(here)) + root_path
            trusted_proxy += ([ip_network(urlsplit(here).hostname or "")],)
        settings = Settings(
            on_loopback=addresses.is_on_loopback(listener),
            root_path=root_path,
            public_url=public_url,
            trusted_proxies=tuple(each for some in trusted_proxy for each in some),
            rate_limit=not no_rate_limit,
            keep_days=keep_days,
            offline_app=offline_app,
            public_play=not no_public_play,
            tunnelled=share,
        )
        metrics = metrics_url = None
        if metrics_port is not None:
            metrics = Metrics(backend)
            metrics_url = beside.enter_context(metrics.served(metrics_host, metrics_port))
        app = make_app(
            backend, addresses.Addresses(next(iter(on_network), None)), settings, metrics
        )
        if root_path:
            here, *on_network = (f"{each}{root_path}/" for each in (here, *on_network))
        _announce(here, on_network, lan or host == EVERY_ADDRESS, public_url, metrics_url)
        log.info("Serving at %s", here)
        if not no_browser:
            backend.workers.searches.warmer.warm_all()
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        run_alone(app, listener, lambda: backend.rooms.tables_in_memory)
    log.info("Stopped serving")
    click.echo("Stopped.")


def _announce(
    here: str, on_network: list[str], lan: bool, public_url: str | None, metrics_url: str | None
) -> None:
    click.echo(f"Cardnight is at {here}")
    if metrics_url:
        click.echo(f"Metrics are at {metrics_url}")
    if public_url:
        click.echo(f"Players open {public_url}/")
    elif on_network:
        click.echo(f"Phones on your network open {on_network[0]}")
        segno.make_qr(on_network[0]).terminal(compact=True, border=2)
        if on_network[1:]:
            click.echo(f"If they cannot reach it, try {' or '.join(on_network[1:])}")
            click.echo("To put one of those in the QR codes, name it with --host.")
    elif lan:
        click.echo("It knows no address that phones can reach. Is the Wi-Fi on?")
        click.echo("In a container, give the computer's own address with --public-url.")
    click.echo("Press Ctrl-C to stop.")
