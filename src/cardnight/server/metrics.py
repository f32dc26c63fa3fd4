"""Figures for Prometheus. None names a table or a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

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
from cardnight.protocol.codec import Frame
from cardnight.protocol.from_client import MessageId
from cardnight.server.addresses import local_url
from cardnight.server.backend import Backend

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)  # seconds
MOVES_TIMED = 64  # at once, on one socket


class Metrics:
    def __init__(self, backend: Backend) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("cardnight_sockets", "Open sockets.", registry=registry)
        self.moves = Counter("cardnight_moves", "Clients' moves accepted.", registry=registry)
        self.refusals = Counter("cardnight_refusals", "Refusals.", ["code"], registry=registry)
        self.answers = self._times("answer", "From a move's arrival to its answer.")
        backend.store.on_written = self._times("store", "Writing one batch of changes.").observe
        rooms, searches = backend.rooms, backend.workers.searches
        for name, meaning, read in (
            ("tables_in_memory", "Tables in memory.", lambda: rooms.tables_in_memory),
            ("queued_searches", "Searches running or waiting.", lambda: searches.queued),
            ("healthy", "1 while /healthz says ready.", lambda: rooms.trouble is None),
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
            yield f"{local_url(server.socket)}/metrics"
        finally:
            server.shutdown()
            server.server_close()

    def _times(self, name: str, meaning: str) -> Histogram:
        return Histogram(
            f"cardnight_{name}_seconds", meaning, buckets=BUCKETS, registry=self.registry
        )


class SocketMeter:
    """Counts one socket's refusals, and times its moves."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._arrivals: dict[MessageId | None, float] = {}

    def count_move(self, id: MessageId) -> None:
        self._arrivals[id] = perf_counter()
        if len(self._arrivals) > MOVES_TIMED:
            del self._arrivals[next(iter(self._arrivals))]

    def count_sent(self, frame: Frame) -> None:
        if frame.refusal:
            self._metrics.refusals.labels(frame.refusal).inc()
        if frame.is_answer and (arrived := self._arrivals.pop(frame.id, None)) is not None:
            self._metrics.answers.observe(perf_counter() - arrived)
            if frame.type == "accepted":
                self._metrics.moves.inc()
