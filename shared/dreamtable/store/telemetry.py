"""Counters and signs of life, summed in Redis, so that any process can report for the whole service."""

import secrets
import socket
from bisect import bisect_left
from collections import defaultdict
from itertools import chain

import msgspec

from dreamtable.store import keys
from dreamtable.store.database import Database, Script, now_ms

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5)

_REPORT = Script("report")
_ALIVE_MS = 4000

Series = tuple[str, ...]  # a metric's name, then the values of its labels


class Telemetry:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._host = f"{socket.gethostname()} "
        self._process = self._host + secrets.token_hex(6)
        self._unsent: defaultdict[Series, float] = defaultdict(float)

    def count(self, *series: str) -> None:
        self._unsent[series] += 1

    def observe(self, seconds: float, *series: str) -> None:
        self._unsent[(*series, str(bisect_left(BUCKETS, seconds)))] += 1
        self._unsent[(*series, "sum")] += seconds

    def flush(self) -> None:
        """Counts that cannot be sent are dropped."""
        unsent, self._unsent = self._unsent, defaultdict(float)
        if unsent:
            pairs = [(msgspec.json.encode(series), b"%r" % amount) for series, amount in list(unsent.items())]
            self._database.run(_REPORT, [keys.COUNTERS], *chain.from_iterable(pairs))

    def counters(self) -> dict[Series, float]:
        found = self._database.call("HGETALL", keys.COUNTERS)
        return {tuple(msgspec.json.decode(series)): float(amount) for series, amount in found.items()}

    def report_worker(self) -> None:
        self._report(keys.WORKERS, 1)

    def retire_worker(self) -> None:
        self._database.call("HDEL", keys.WORKERS, self._process)

    def report_streams(self, streams: int) -> None:
        self._report(keys.STREAMS, streams)

    def workers(self, *, on_this_host: bool = False) -> int:
        """RQ's own list would keep a killed worker for minutes."""
        return self._total(keys.WORKERS, self._host if on_this_host else "")

    def streams(self) -> int:
        return self._total(keys.STREAMS)

    def _report(self, key: str, amount: int) -> None:
        if self._database.call("HSET", key, self._process, f"{now_ms()} {amount}"):
            self._total(key)  # a new process clears away the dead ones

    def _total(self, key: str, host: str = "") -> int:
        reports = {process: value.split() for process, value in self._database.call("HGETALL", key).items()}
        dead = [process for process, (at, _) in reports.items() if now_ms() - int(at) > _ALIVE_MS]
        if dead:
            self._database.call("HDEL", key, *dead)
        counted = [process for process in reports if process not in dead and process.startswith(host.encode())]
        return sum(int(reports[process][1]) for process in counted)
