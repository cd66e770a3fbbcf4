"""Wakes the streams and long polls of a game when it changes, from one subscription for the whole process.

A wake-up carries no news: whoever is woken reads the store. So a spare one costs little, and a missed one is made up
for when the subscription begins again.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
from gevent.event import Event

from dreamtable.store.database import FAILURES, Database
from dreamtable.store.subscription import Subscription

log = logging.getLogger(__name__)

_PING_SECONDS = 2
_RECONNECT_SECONDS = 0.3


class Listener:
    def __init__(self) -> None:
        self.is_over = False
        self._woken = Event()
        self._woken.set()  # the game may have changed just before it began to listen

    def wake(self) -> None:
        self._woken.set()

    def end(self) -> None:
        self.is_over = True
        self._woken.set()

    def wait(self, seconds: float) -> bool:
        self._woken.wait(seconds)
        woken = bool(self._woken.is_set())  # gevent's own answer is False if it is set just as the time runs out
        self._woken.clear()
        return woken


class Hub:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[str, set[Listener]] = {}
        self._unsettled: set[str] = set()  # games whose subscription may be out of date
        self._nudge = Event()
        self._closed = False

    @contextmanager
    def listen(self, game_id: str, client: Any) -> Iterator[Listener]:
        """The listener ends when the `client` socket closes, or the process shuts down."""
        listener = Listener()
        if game_id not in self._listeners:
            self._unsettle(game_id)
        self._listeners.setdefault(game_id, set()).add(listener)
        if self._closed:
            listener.end()
        hang_up = gevent.get_hub().loop.io(client.fileno(), 1)

        def on_hang_up() -> None:
            hang_up.stop()
            listener.end()

        hang_up.start(on_hang_up)
        try:
            yield listener
        finally:
            hang_up.close()
            self._listeners[game_id].remove(listener)
            if not self._listeners[game_id]:
                del self._listeners[game_id]
                self._unsettle(game_id)

    def close(self) -> None:
        self._closed = True
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.end()

    def run(self) -> None:
        while not self._closed:
            try:
                self._stay_subscribed()
            except (*FAILURES, OSError) as error:
                log.debug("The subscription was lost: %s", error)
            except Exception:
                log.exception("The subscription failed, and will begin again.")
            gevent.sleep(_RECONNECT_SECONDS)

    def _unsettle(self, game_id: str) -> None:
        self._unsettled.add(game_id)
        self._nudge.set()

    def _stay_subscribed(self) -> None:
        subscription = Subscription(self._database)
        steering = gevent.spawn(self._steer, subscription)
        try:
            while not steering.dead:
                for listener in self._listeners.get(subscription.listen(3 * _PING_SECONDS) or "", ()):
                    listener.wake()
        finally:
            steering.kill()
            subscription.close()

    def _steer(self, subscription: Subscription) -> None:
        subscribed: set[str] = set()
        self._unsettled = set(self._listeners)
        try:
            while True:
                self._nudge.clear()
                unsettled, self._unsettled = self._unsettled, set()
                wanted = {game_id for game_id in unsettled if game_id in self._listeners}
                added, removed = wanted - subscribed, (unsettled - wanted) & subscribed
                subscribed |= added
                subscribed -= removed
                subscription.update(added, removed)
                self._nudge.wait(_PING_SECONDS)
        except FAILURES:
            return  # the listening side hears nothing more, and begins again
