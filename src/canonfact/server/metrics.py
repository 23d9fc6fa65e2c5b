"""Counts and latencies for Prometheus. No label holds a caller's words."""

import os
from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from canonfact.core import Result, outcomes

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names the folder through which several workers add up their figures."""
_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self._requests = Counter("canonfact_requests", "HTTP requests.", ["route", "status"], registry=own)
        self._seconds = Histogram("canonfact_request_seconds", "Latency.", ["route"], buckets=_BUCKETS, registry=own)
        self._texts = Counter("canonfact_texts", "Texts, by their best outcome.", ["outcome"], registry=own)
        self._facts = Counter("canonfact_facts", "Readings, by label.", ["outcome", "label"], registry=own)
        self._degraded = Counter("canonfact_degraded", "Texts read while a part was down.", ["part"], registry=own)
        self._down = Gauge(
            "canonfact_down", "1 while a part is down.", ["part"], registry=own, multiprocess_mode="mostrecent"
        )
        self._ever_down = {"pack"}
        if SHARED_FOLDER in os.environ:
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def count_request(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def count_result(self, result: Result) -> None:
        self._texts.labels("accepted" if result.facts else "uncertain" if result.uncertain else "declined").inc()
        for decision, fact, _ in outcomes(result):
            self._facts.labels(decision, str(fact.label)).inc()
        for part in {item.part for item in result.degraded}:
            self._degraded.labels(part).inc()

    def show_down(self, parts: Iterable[str]) -> None:
        down = set(parts)
        self._ever_down |= down
        for part in self._ever_down:
            self._down.labels(part).set(part in down)

    def page(self) -> bytes:
        return generate_latest(self._registry)
