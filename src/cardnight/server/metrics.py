"""Figures for Prometheus. None names a table or a player."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.server.hall import Hall
from cardnight.server.listening import address_of

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)  # seconds


class Metrics:
    def __init__(self, hall: Hall) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("cardnight_sockets", "Open sockets.", registry=registry)
        self.moves = Counter("cardnight_moves", "Clients' moves accepted.", registry=registry)
        self.refusals = Counter("cardnight_refusals", "Refusals.", ["code"], registry=registry)
        self.answers = self._times("answer", "From a move's arrival to its answer.")
        hall.time_writes(self._times("store", "Writing one batch of changes.").observe)
        for name, meaning, read in (
            ("tables_in_memory", "Tables in memory.", lambda: hall.tables_in_memory),
            ("queued_searches", "Searches running or waiting.", lambda: hall.thinkers.queued),
            ("healthy", "1 while /healthz says ready.", lambda: hall.trouble is None),
        ):
            Gauge(f"cardnight_{name}", meaning, registry=registry).set_function(read)

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[str]:
        """On a port and a thread of their own. Gives their address."""
        try:
            server, _ = start_http_server(port, host.strip("[]"), self.registry)
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else None
            raise BadArgument(
                "guards.refusal.cannot_serve_metrics",
                host=quoted(host),
                port=port,
                cause=cause or str(error),
            ) from None
        try:
            yield f"{address_of(server.socket)}/metrics"
        finally:
            server.shutdown()
            server.server_close()

    def _times(self, name: str, meaning: str) -> Histogram:
        return Histogram(
            f"cardnight_{name}_seconds", meaning, buckets=BUCKETS, registry=self.registry
        )
