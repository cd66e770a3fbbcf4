"""Building responses."""

import gzip
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import msgspec
from flask import Response, request

from dreamtable.store.receipts import Answer
from dreamtable.table.tokens import derive_token

JSON = "application/json"
FOREVER = "public, max-age=31536000, immutable"

encode = msgspec.json.Encoder().encode


def send(answer: Answer) -> Response:
    response = Response(answer.body, answer.status, [("Cache-Control", "no-store")], content_type=JSON)
    if not answer.body:
        del response.headers["Content-Type"]
    return response


def send_json(value: Any, status: int = 200) -> Response:
    return send(Answer(status, encode(value)))


def send_seat(answer: Answer, proof: str) -> Response:
    """Puts the token beside a view. It is made here, last of all, so that no receipt holds it."""
    token = derive_token(answer.secret, proof)
    return send(Answer(answer.status, encode({"game": msgspec.Raw(answer.body), "token": token})))


def etag_of(body: bytes) -> str:
    return blake2b(body, digest_size=12).hexdigest()


def send_unless_known(body: bytes, etag: str, content_type: str, headers: dict[str, str]) -> Response:
    known = "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(etag)
    headers = {"ETag": f'"{etag}"', **headers}
    return Response(b"" if known else body, 304 if known else 200, headers, content_type=content_type)


@dataclass(frozen=True)
class Asset:
    """Bytes that are the same for everybody, and so worth compressing once."""

    body: bytes
    content_type: str
    etag: str
    zipped: bytes | None

    @classmethod
    def of(cls, body: bytes, content_type: str) -> "Asset":
        zipped = None if content_type == "image/png" else gzip.compress(body, 6, mtime=0)
        return cls(body, content_type, etag_of(body), zipped)

    @property
    def size(self) -> int:
        return len(self.body) + len(self.zipped or b"")

    def send(self, cache_control: str, policy: str | None = None) -> Response:
        headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
        if policy:
            headers["Content-Security-Policy"] = policy
        if self.zipped and request.accept_encodings["gzip"]:
            headers["Content-Encoding"] = "gzip"
            return send_unless_known(self.zipped, f"{self.etag}-gzip", self.content_type, headers)
        return send_unless_known(self.body, self.etag, self.content_type, headers)
