"""What is served beside the contract: the web client, the API's documentation, and metrics."""

import hmac
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, current_app
from werkzeug.security import safe_join

from dreamtable.refusals import Unauthorized
from dreamtable_api import incoming
from dreamtable_api.metrics import METRICS_TYPE, metrics_page
from dreamtable_api.outgoing import JSON, Asset, encode
from dreamtable_api.service import service

blueprint = Blueprint("pages", __name__)

_CLIENT = str(files("dreamtable_web") / "static")
_DOCS = str(files("dreamtable_api") / "docs_page")
_SWAGGER = str(files("flask_swagger_ui") / "dist")

_COMMON_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'"
_CLIENT_POLICY = (
    f"{_COMMON_POLICY}; style-src 'self'; img-src 'self' https: data: blob:; font-src 'self'; manifest-src 'self';"
    " form-action 'self'"
)
_DOCS_POLICY = f"{_COMMON_POLICY}; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:"

# Stated here, since the system's own table of types differs from machine to machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": JSON,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@blueprint.get("/")
@blueprint.get("/static/<path:name>")
def web_client(name: str = "index.html") -> Response:
    return _file(_CLIENT, name).send("no-cache", _CLIENT_POLICY)


@blueprint.get("/docs")
@blueprint.get("/docs/")
@blueprint.get("/docs/<name>")
def docs(name: str = "index.html") -> Response:
    return _file(_SWAGGER if name.startswith("swagger-ui") else _DOCS, name).send("no-cache", _DOCS_POLICY)


@blueprint.get("/openapi.json")
def openapi() -> Response:
    return _document().send("no-cache")


@blueprint.get("/metrics")
def metrics() -> Response:
    token = service().settings.metrics_token
    if token is None:
        abort(404)
    if not hmac.compare_digest(token.encode(), incoming.bearer_token().encode()):
        raise Unauthorized("Send DREAMTABLE_METRICS_TOKEN as `Authorization: Bearer …`.")
    return Response(metrics_page(service().store), 200, {"Cache-Control": "no-store"}, content_type=METRICS_TYPE)


@lru_cache(1)
def _document() -> Asset:
    return Asset.of(encode(current_app.extensions["dreamtable.spec"].to_dict()), JSON)


def _file(folder: str, name: str) -> Asset:
    path = Path(safe_join(folder, name) or abort(404))
    try:
        return _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError, KeyError):
        abort(404)


@lru_cache(256)
def _read(path: Path, _modified: int) -> Asset:
    return Asset.of(path.read_bytes(), _TYPES[path.suffix])
