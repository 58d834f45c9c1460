"""What Prometheus reads. No label holds anything that a client chose."""

import os

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from socialbot.dm.reply import Reply

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"socialbot_{name}", about, labels, registry=registry)

        def histogram(name: str, about: str) -> Histogram:
            return Histogram(f"socialbot_{name}", about, registry=registry, buckets=_SECONDS)

        self.responses = counter("http_responses", "HTTP responses.", "status")
        self.degraded = counter("degraded_turns", "Turns that overload kept from the generator.")
        self.waits = histogram("queue_seconds", "Time that a turn waited before it began.")
        self._turns = counter("turns", "Turns answered.", "channel", "module")
        self._faults = counter("module_faults", "Modules that failed or overran.", "module", "kind")
        self._seconds = histogram("turn_seconds", "Time to answer a turn, its wait included.")

    def record(self, channel: str, reply: Reply, seconds: float) -> None:
        self._turns.labels(channel, reply.module).inc()
        self._seconds.observe(seconds)
        for bid in reply.trace.bids:
            if (kind := bid.outcome.partition(":")[0]) in ("failed", "overran"):
                self._faults.labels(bid.module, kind).inc()

    def page(self) -> bytes:
        """With several workers, the sum over all of them, those that have died included."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)
