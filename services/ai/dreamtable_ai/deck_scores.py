"""An uploaded Rebel Girls deck is scored once, by the deck worker, and the result is kept in Redis."""

from cachetools import TTLCache

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable.rulesets.registry import BUILT_IN_DECKS
from dreamtable.rulesets.values import Deck
from dreamtable.store.store import Store
from dreamtable_ai.rebel_girls import scoring

_ASK_AGAIN_SECONDS = 300


class DeckScores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._asked: TTLCache[str, bool] = TTLCache(1024, _ASK_AGAIN_SECONDS)

    def compute(self, deck: Deck) -> None:
        if isinstance(deck, RebelGirlsDeck) and not _is_complete(self._store.decks.scores(deck.id)):
            self._store.decks.keep_scores(deck.id, scoring.score_deck(deck))

    def recall(self, deck: Deck) -> None:
        """Never waits for scores. Until they are there, the player makes do with quick ones."""
        if not isinstance(deck, RebelGirlsDeck) or deck.id in BUILT_IN_DECKS or scoring.has_scores(deck.id):
            return
        scores = self._store.decks.scores(deck.id)
        if scores:
            scoring.remember_scores(deck.id, scores)
        if not _is_complete(scores) and deck.id not in self._asked:
            self._asked[deck.id] = True
            self._store.jobs.prepare_deck(deck.id)


def _is_complete(scores: bytes | None) -> bool:
    return scores is not None and scoring.is_complete(scores)
