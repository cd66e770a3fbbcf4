"""The reasons for which a request is refused. A refused request changes nothing."""

from typing import ClassVar


class Refusal(Exception):
    """Its message tells the caller what to do instead."""

    code: ClassVar[str]


class MalformedRequest(Refusal):
    code = "malformed_request"


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class StaleTurn(Refusal):
    code = "stale_turn"


class GameFull(Refusal):
    code = "game_full"


class WrongStatus(Refusal):
    code = "wrong_status"


class LogFull(Refusal):
    code = "log_full"


class TooLarge(Refusal):
    code = "too_large"


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        """`errors` maps a field, or a place in a file, to what is wrong there."""
        shown = [f"{field}: {' '.join(messages)}" for field, messages in list(errors.items())[:10]]
        more = f" And {len(errors) - len(shown)} more, listed in `errors`." if len(errors) > len(shown) else ""
        super().__init__(" ".join(shown) + more)
        self.errors = errors


class IllegalMove(Refusal):
    code = "illegal_move"


class IdempotencyMismatch(Refusal):
    code = "idempotency_mismatch"


class Temporary(Refusal):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, detail: str, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class RateLimited(Temporary):
    code = "rate_limited"


class Unavailable(Temporary):
    code = "unavailable"
