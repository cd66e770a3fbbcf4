"""Rate limits, counted in Redis so that all processes share them."""

from collections.abc import Mapping

from dreamtable.limits import Rate
from dreamtable.refusals import RateLimited
from dreamtable.store import keys
from dreamtable.store.database import Database, Script

_COUNT = Script("count")


class RateLimiter:
    def __init__(self, database: Database, rates: Mapping[str, Rate]) -> None:
        self._database = database
        self._rates = rates

    def spend(self, name: str, subject: str) -> None:
        self._count(name, subject, 1)

    def check(self, name: str, subject: str) -> None:
        """Refuses if nothing is left, but spends nothing."""
        self._count(name, subject, 0)

    def _count(self, name: str, subject: str, cost: int) -> None:
        if (rate := self._rates.get(name)) is None:
            return
        spent, seconds_left = self._database.run(_COUNT, [keys.rate(name, subject)], rate.seconds, cost)
        if spent >= rate.requests:
            wait = max(1, seconds_left)
            raise RateLimited(
                f"The limit for {name.replace('_', ' ')} is {rate.requests} in {rate.seconds} seconds for each"
                f" {rate.per}. Try again in {wait} seconds.",
                retry_after=wait,
            )
