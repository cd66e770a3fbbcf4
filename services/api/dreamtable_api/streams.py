"""One client's server-sent events."""

import socket
import time
from collections import Counter
from collections.abc import Iterator

import msgspec

from dreamtable.limits import STREAMS_PER_PROCESS, STREAMS_PER_TOKEN
from dreamtable.refusals import RateLimited, Refusal, Unavailable
from dreamtable.store.event_log import seen_by
from dreamtable.store.games import GameStore
from dreamtable.table.tokens import member_of
from dreamtable_api.hub import Hub, Listener

HEARTBEAT_SECONDS = 10

# A reader that has let this many bytes pile up for this long is dropped. It can resume.
_BACKLOG_BYTES = 64 * 1024
_BACKLOG_SECONDS = 10

_PAGE = 200
_HEARTBEAT = b": still here\n\n"


class Streams:
    def __init__(self, games: GameStore, hub: Hub) -> None:
        self._games = games
        self._hub = hub
        self._open: Counter[bytes] = Counter()
        self.count = 0

    def check_room(self, holder: bytes) -> None:
        if self._open[holder] >= STREAMS_PER_TOKEN:
            raise RateLimited(f"This token has {STREAMS_PER_TOKEN} streams open, which is the most. Close one.", 5)
        if self.count >= STREAMS_PER_PROCESS:
            raise Unavailable("This server holds as many streams as it can. Try again, or poll the view.", 5)

    def follow(self, game_id: str, holder: bytes, after: int, client: socket.socket) -> Iterator[bytes]:
        self._open[holder] += 1
        self.count += 1
        try:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BACKLOG_BYTES)
            client.settimeout(_BACKLOG_SECONDS)
            with self._hub.listen(game_id, client) as listener:
                yield b"retry: 1000\n" + _HEARTBEAT
                yield from self._events(game_id, holder, after, listener)
            client.settimeout(None)
        finally:
            self.count -= 1
            self._open[holder] -= 1
            if not self._open[holder]:
                del self._open[holder]

    def _events(self, game_id: str, holder: bytes, after: int, listener: Listener) -> Iterator[bytes]:
        heartbeat_at, read_at = time.time() + HEARTBEAT_SECONDS, float("inf")
        while True:
            woken = listener.wait(max(0, min(heartbeat_at, read_at) - time.time()))
            if listener.is_over:
                return
            if time.time() >= heartbeat_at:
                yield _HEARTBEAT
                heartbeat_at = time.time() + HEARTBEAT_SECONDS
            if not woken and time.time() < read_at:
                continue
            try:
                game, entries = self._games.read_log(game_id, after, _PAGE)
                seat = member_of(game, holder).seat
            except Unavailable:
                read_at = time.time() + 1
                continue
            except Refusal:
                return  # the game is gone, or the seat was opened
            # Nothing announces an expiry, so look again just after it.
            read_at = max(game.expires_at / 1000, time.time()) + 0.5
            if len(entries) == _PAGE:
                listener.wake()
            del game  # an idle stream should not keep a whole game in memory
            if entries:
                yield b"".join(
                    b"id: %d\ndata: %b\n\n" % (event.id, msgspec.json.encode(event))
                    for event in seen_by(seat, entries, after)
                )
                after += len(entries)
