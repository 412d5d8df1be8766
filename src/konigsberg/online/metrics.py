"""What a server counts of its online games, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class OnlineMetrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str) -> Counter:
            return Counter(f"konigsberg_{name}", meaning, registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"konigsberg_{name}", meaning, registry=registry)

        self.games = counter("games", "Games made, with rematches and the games of round robins")
        self.moves = counter("moves", "Moves saved")
        self.flags = counter("flags", "Clocks that this server saw run out")
        self.conflicts = counter("conflicts", "Changes tried again, as another came first")
        self.faults = counter("store_faults", "Calls to the disk or the database that failed")
        self.store_up = gauge("store_up", "1 while the store answers and the clocks run")
        self.sockets = gauge("sockets", "Open sockets of players and watchers")
        self.in_memory = gauge("games_in_memory", "Games held in memory")
        self.saving = Histogram(
            "konigsberg_save_seconds",
            "From a change to its commit",
            buckets=_SECONDS,
            registry=registry,
        )
