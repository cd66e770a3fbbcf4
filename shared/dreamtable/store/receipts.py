"""What makes a retry safe: the first answer, kept under the request's idempotency key."""

from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from dreamtable.limits import IDEMPOTENCY_SECONDS
from dreamtable.refusals import IdempotencyMismatch
from dreamtable.store import keys
from dreamtable.store.database import Database


class Answer(NamedTuple):
    status: int
    body: bytes  # never holds a token
    secret: bytes = b""  # with the caller's own proof, gives the token again


class RetryKey(NamedTuple):
    digest: bytes  # of the token, the route and the idempotency key
    holder: bytes = b""  # whose last keys it counts among; empty for a request with no token

    @classmethod
    def of(cls, holder: bytes, route: str, key: str) -> "RetryKey":
        return cls(sha256(holder + f"{route} {key}".encode()).digest()[:16], holder)


class Retry(NamedTuple):
    key: RetryKey
    fingerprint: bytes

    @classmethod
    def of(cls, key: RetryKey | None, body: Any) -> "Retry | None":
        """Bodies are compared as JSON, so spacing and the order of fields do not matter."""
        return cls(key, sha256(msgspec.json.encode(body, order="sorted")).digest()[:16]) if key else None

    def receipt(self, answer: Answer) -> bytes:
        return msgspec.msgpack.encode((self.fingerprint, answer))

    def replay(self, receipt: bytes) -> Answer:
        fingerprint, answer = msgspec.msgpack.decode(receipt, type=tuple[bytes, Answer])
        if fingerprint != self.fingerprint:
            raise IdempotencyMismatch(
                "This Idempotency-Key was used with another body. Send a new key with each new request."
            )
        return answer


class LooseReceipts:
    """Receipts that belong to no one game, and so cannot be part of its commit."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, retry: Retry) -> Answer | None:
        receipt = self._database.call("GET", keys.key_use(retry.key.digest))
        return retry.replay(receipt) if receipt else None

    def keep(self, retry: Retry, answer: Answer) -> Answer:
        """Returns the answer that counts: another try's, if that came first."""
        name = keys.key_use(retry.key.digest)
        if self._database.call("SET", name, retry.receipt(answer), "EX", IDEMPOTENCY_SECONDS, "NX"):
            return answer
        return self.find(retry) or answer
