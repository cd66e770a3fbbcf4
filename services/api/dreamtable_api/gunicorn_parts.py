"""Gunicorn's gevent worker and logger, adapted. The master process imports this too, so it stays light."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any

import gevent
import msgspec
from gunicorn import util
from gunicorn.glogging import Logger
from gunicorn.http import parser, wsgi
from gunicorn.http.unreader import SocketUnreader
from gunicorn.workers.ggevent import GeventWorker

from dreamtable.limits import STALLED_READER_SECONDS
from dreamtable.logs import JsonFormatter

_SMALL_BODY_BYTES = 16 * 1024


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
        self.error_log.addFilter(_is_our_fault)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Dropping a reader that has stopped reading is no error."""
    return not (record.exc_info and isinstance(record.exc_info[1], TimeoutError))


class _Response(wsgi.Response):  # type: ignore[misc]
    """Sends a head and a small body in one system call, and gives up on a client that has stopped reading."""

    sock: Any

    def write(self, arg: bytes) -> None:
        pieces: list[bytes] = []
        client, self.sock = self.sock, SimpleNamespace(sendall=pieces.append)
        client.settimeout(STALLED_READER_SECONDS)
        try:
            super().write(arg)
            for piece in pieces if len(arg) > _SMALL_BODY_BYTES else [b"".join(pieces)]:
                unsent = memoryview(piece)
                while unsent:
                    unsent = unsent[client.send(unsent) :]
        finally:
            self.sock = client
        client.settimeout(None)


class _PoliteReader(SocketUnreader):  # type: ignore[misc]
    """gevent switches only when a socket has nothing to give, so a fast sender could hold the whole process."""

    def chunk(self, size_hint: int | None = None) -> bytes:
        data: bytes = super().chunk(size_hint)
        if len(data) >= self.mxchunk:
            gevent.sleep(0)
        return data


class DrainingWorker(GeventWorker):  # type: ignore[misc]
    """On SIGTERM it finishes the requests in hand, and does not wait for streams or idle connections."""

    def init_process(self) -> None:
        self._idle: set[Any] = set()
        util.write_error, wsgi.Response, parser.SocketUnreader = _write_problem, _Response, _PoliteReader
        super().init_process()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Surrounds the wait for a connection's next request."""
        gevent.sleep(0)  # the next request may be here already, and others must get their turn
        connection = gevent.getcurrent()
        self._idle.add(connection)
        try:
            with suppress(gevent.GreenletExit), gevent.Timeout(self.cfg.keepalive if self.alive else 0.2, False):
                yield
        finally:
            self._idle.discard(connection)

    def handle_exit(self, sig: int, frame: Any) -> None:
        super().handle_exit(sig, frame)
        gevent.get_hub().loop.run_callback_threadsafe(self._drain)

    def _drain(self) -> None:
        if app := getattr(self, "wsgi", None):
            app.extensions["dreamtable"].hub.close()
        for connection in list(self._idle):
            connection.throw(gevent.GreenletExit)


def _write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """For requests too broken to reach Flask. Gunicorn would answer them in HTML."""
    from dreamtable_api.problems import PROBLEM_JSON, problem

    code = "internal_error" if status == 500 else "malformed_request"
    body = msgspec.json.encode(problem(code, f"{reason}. {message}".strip(), None, status=status))
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: {PROBLEM_JSON}\r\n"
    util.write_nonblock(client, f"{head}Content-Length: {len(body)}\r\n\r\n".encode("latin-1") + body)
