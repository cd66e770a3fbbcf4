"""What surrounds every request: its id, CORS, security headers, a log line and metrics."""

import logging
import os
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from dreamtable.logs import log_often
from dreamtable.settings import Settings
from dreamtable.store.telemetry import Telemetry
from dreamtable_api.problems import REQUEST_ID

log = logging.getLogger("dreamtable_api.access")

OPERATION = "dreamtable.operation"

Headers = list[tuple[str, str]]

_POLICY = "Content-Security-Policy"
_ALWAYS = [("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "no-referrer")]
_EXPOSED = ("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *"),
    ("Access-Control-Max-Age", "7200"),
]


class Envelope:
    def __init__(self, application: WSGIApplication, settings: Settings, telemetry: Telemetry) -> None:
        self._application = application
        self._origins = settings.cors_origins
        self._telemetry = telemetry

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ[REQUEST_ID] = os.urandom(8).hex()

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            if all(name != _POLICY for name, _ in headers):
                headers.append((_POLICY, "default-src 'none'; frame-ancestors 'none'"))
            headers += [("X-Request-Id", request_id), *_ALWAYS, *self._cors(environ)]
            self._record(environ, status[:3], time.perf_counter() - began)
            return start_response(status, headers, exc_info)

        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            environ[OPERATION] = "preflight"
            start("204 No Content", list(_PREFLIGHT))
            return ()
        return self._application(environ, start)

    def _cors(self, environ: WSGIEnvironment) -> Headers:
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        if environ.get("HTTP_ORIGIN") in self._origins:
            return [("Access-Control-Allow-Origin", environ["HTTP_ORIGIN"]), _EXPOSED, ("Vary", "Origin")]
        return [("Vary", "Origin")]

    def _record(self, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        operation = environ.get(OPERATION, "other")
        self._telemetry.count("requests", operation, status)
        self._telemetry.observe(seconds, "request_seconds", operation)
        fields = {
            "request_id": environ[REQUEST_ID],
            "method": environ["REQUEST_METHOD"],
            "path": environ["PATH_INFO"],  # without its query, which may hold a ticket
            "status": int(status),
            "ms": round(1000 * seconds, 2),
        }
        log_often(log, "request", fields)
