"""The RQ queues. Jobs are named by string, so that the API never imports the AI."""

import logging
import time

import redis
from rq import Queue
from rq.serializers import JSONSerializer

from dreamtable.store.database import FAILURES, TIMEOUT_SECONDS, client_options

log = logging.getLogger(__name__)

# Games with a human at the table, all-AI games, and slow work on decks.
URGENT, BACKGROUND, DECKS = "dreamtable-moves", "dreamtable-all-ai", "dreamtable-decks"

_LOOK_AT_GAME = "dreamtable_ai.jobs.look_at_game"
_PREPARE_DECK = "dreamtable_ai.jobs.prepare_deck"


class Jobs:
    def __init__(self, url: str) -> None:
        self.url = url
        self._redis = redis.Redis.from_url(url, max_connections=1000, **client_options())
        self._paused_until = 0.0
        self._queues = {
            name: Queue(name, connection=self._redis, serializer=JSONSerializer) for name in (URGENT, BACKGROUND, DECKS)
        }

    def look_at_game(self, game_id: str, urgent: bool) -> None:
        self._enqueue(URGENT if urgent else BACKGROUND, _LOOK_AT_GAME, game_id, seconds=30)

    def prepare_deck(self, deck_id: str) -> None:
        self._enqueue(DECKS, _PREPARE_DECK, deck_id, seconds=900)

    def depths(self) -> dict[str, int]:
        return {name: queue.count for name, queue in self._queues.items()}

    def _enqueue(self, queue: str, function: str, subject: str, seconds: int) -> None:
        """A lost job does no harm: a game stays in the due index, and a deck is asked for again when it is played."""
        if time.monotonic() < self._paused_until:
            return
        try:
            with self._redis.pipeline() as pipeline:
                self._queues[queue].enqueue_call(
                    function,
                    (subject,),
                    timeout=seconds,
                    ttl=10 * seconds,
                    result_ttl=0,
                    failure_ttl=60,
                    pipeline=pipeline,
                )
                pipeline.execute()
        except FAILURES as error:
            log.warning("A job could not be enqueued, and will be made up for: %s", error)
            self._redis.connection_pool.disconnect(inuse_connections=False)  # they may lead to a former primary
            if isinstance(error, redis.TimeoutError):
                self._paused_until = time.monotonic() + TIMEOUT_SECONDS  # so that not every move waits for it
