"""Reading a request: its body, query, token, idempotency key and address."""

import ipaddress
import socket
from collections.abc import Iterator, Mapping
from typing import Any

import gevent
import msgspec
from flask import request
from marshmallow import Schema, ValidationError

from dreamtable.limits import BODY_BYTES, IDEMPOTENCY_KEY_LENGTH
from dreamtable.refusals import InvalidRequest, MalformedRequest, TooLarge
from dreamtable.store.receipts import RetryKey
from dreamtable_api.schemas.variants import Variants
from dreamtable_api.service import service

# Where there is no token yet, the key is all that guards the one in the answer.
UNGUARDED_KEY_LENGTH = 16

_BODY_SECONDS = 60
_MOST_FIELDS = 32
_DEEPEST_OBJECT = 2  # a seat, in the list of seats


def read_body(limit: int = BODY_BYTES) -> bytes:
    environ = request.environ
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    body = b""
    if declared <= limit:
        try:
            with gevent.Timeout(_BODY_SECONDS, TimeoutError()):
                body = environ["wsgi.input"].read(limit + 1)
        except OSError as error:
            raise MalformedRequest("The body did not arrive whole. Send the request again.") from error
    if max(declared, len(body)) > limit:
        raise TooLarge(f"The body is over {limit // 1024} KiB. Send a smaller one; `/v1/limits` has the sizes.")
    if len(body) < declared:
        raise MalformedRequest("The body is shorter than its Content-Length. Send the request again.")
    return body


def json_body(*, optional: bool = False) -> Any:
    body = read_body()
    if optional and not body:
        return {}
    try:
        return msgspec.json.decode(body)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise MalformedRequest(f"The body is not JSON in UTF-8 ({error}). Send one JSON object.") from error


def no_body() -> None:
    checked(_NO_FIELDS, json_body(optional=True))


def checked(schema: Schema | Variants, given: Any) -> Any:
    if not isinstance(given, Mapping):
        raise InvalidRequest({"body": ["Send a JSON object."]})
    if _has_crowded_object(given, _DEEPEST_OBJECT):
        raise InvalidRequest({"body": [f"It has an object with over {_MOST_FIELDS} fields. Send only known ones."]})
    try:
        return schema.load(given)
    except ValidationError as error:
        raise InvalidRequest(dict(_by_field(error.messages, ()))) from error


def _has_crowded_object(value: Any, depth: int) -> bool:
    """marshmallow's time to name unknown fields grows with the square of their number."""
    if isinstance(value, dict) and len(value) > _MOST_FIELDS:
        return True
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth > 0 and any(_has_crowded_object(each, depth - 1) for each in inside if isinstance(each, dict | list))


def query(schema: Schema) -> Any:
    if repeated := [name for name, values in request.args.lists() if len(values) > 1]:
        raise InvalidRequest({name: ["Give it only once."] for name in repeated})
    return checked(schema, request.args.to_dict())


def _by_field(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _by_field(inner, path if name == "_schema" and path else (*path, str(name)))
    else:
        yield ".".join(path), [str(message) for message in messages]


def bearer_token() -> str:
    """Empty if there is none, which matches no seat."""
    scheme, _, token = str(request.environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def idempotency_key() -> str:
    return str(request.environ.get("HTTP_IDEMPOTENCY_KEY", ""))


def retry_key(holder: bytes = b"") -> RetryKey | None:
    key = idempotency_key()
    return RetryKey.of(holder, request.environ["PATH_INFO"], key) if key and request.method == "POST" else None


def check_idempotency_key(shortest: int = 1) -> None:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not shortest <= len(key) <= IDEMPOTENCY_KEY_LENGTH:
        advice = f"Here it needs {shortest} to {IDEMPOTENCY_KEY_LENGTH} characters. A random UUID will do."
        raise InvalidRequest({"Idempotency-Key": [advice]})


def client_socket() -> socket.socket:
    found: socket.socket = request.environ["gunicorn.socket"]
    return found


def client_address() -> str:
    """What rate limits count by. One IPv6 user has a whole /64."""
    proxies = service().settings.trusted_proxies
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    for text in (*(forwarded[-proxies:][:1] if 0 < proxies <= len(forwarded) else ()), request.remote_addr or ""):
        try:
            address = ipaddress.ip_address(text.strip())
        except ValueError:
            continue
        if isinstance(address, ipaddress.IPv6Address):
            return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
        return str(address)
    return "unknown"


_NO_FIELDS = Schema()
