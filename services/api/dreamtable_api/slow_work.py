"""Work that would hold up every other request if it ran on the event loop."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from gevent.threadpool import ThreadPool

T = TypeVar("T")


@cache
def _pool() -> Any:
    return ThreadPool(1)  # one at a time, which bounds the memory that such work can take


def off_the_loop(work: Callable[[], T]) -> T:
    def caught() -> T | Exception:
        try:
            return work()
        except Exception as error:  # the pool would print it
            return error

    outcome: T | Exception = _pool().apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
