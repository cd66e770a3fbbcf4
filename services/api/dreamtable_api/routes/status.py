"""The server's health and limits."""

from flask import Response
from flask_smorest import Blueprint

from dreamtable import limits
from dreamtable.deck_files.limits import DECK_LIMITS
from dreamtable.refusals import Unavailable
from dreamtable.rulesets.lets_dream.actions import STORY_LENGTH
from dreamtable_api.contract.operations import operation
from dreamtable_api.outgoing import send_json
from dreamtable_api.schemas.answers import Health, Limits, RateLimit, Readiness
from dreamtable_api.service import service

blueprint = Blueprint("status", __name__, url_prefix="/v1", description="The server's health and limits")


@operation(blueprint, "GET", "/health", answers={200: "Health"}, security=[])
def get_health() -> Response:
    """Check that the process lives"""
    return send_json(Health(alive=True))


@operation(blueprint, "GET", "/ready", answers={200: "Readiness"}, errors=(503,), security=[])
def get_readiness() -> Response:
    """Check that games can be played

    200 when Redis answers and an AI worker is alive.
    """
    workers = service().store.telemetry.workers()
    if not workers:
        raise Unavailable("No AI worker is alive. Start one with `dreamtable worker`.")
    return send_json(Readiness(redis=True, workers=workers))


@operation(blueprint, "GET", "/limits", answers={200: "Limits"}, security=[])
def get_limits() -> Response:
    """Get this server's limits"""
    settings = service().settings
    return send_json(
        Limits(
            body_bytes=limits.BODY_BYTES,
            name_length=limits.NAME_LENGTH,
            message_length=limits.MESSAGE_LENGTH,
            story_length=STORY_LENGTH,
            messages_per_game=limits.MESSAGES_PER_GAME,
            events_per_game=limits.EVENTS_PER_GAME,
            events_per_page=limits.EVENTS_PER_PAGE,
            watchers_per_game=limits.WATCHERS_PER_GAME,
            streams_per_token=limits.STREAMS_PER_TOKEN,
            streams_per_process=limits.STREAMS_PER_PROCESS,
            wait_seconds=limits.WAIT_SECONDS,
            turn_seconds=limits.TURN_SECONDS,
            idle_seconds=limits.IDLE_SECONDS,
            game_lifetime_seconds=settings.game_lifetime_seconds,
            deck_lifetime_seconds=limits.DECK_LIFETIME_SECONDS,
            idempotency_key_length=limits.IDEMPOTENCY_KEY_LENGTH,
            idempotency_keys_kept=limits.IDEMPOTENCY_KEYS_KEPT,
            idempotency_seconds=limits.IDEMPOTENCY_SECONDS,
            deck=DECK_LIMITS,
            rates=tuple(
                RateLimit(name, rate.requests, rate.seconds, rate.per) for name, rate in settings.rates.items()
            ),
        )
    )
