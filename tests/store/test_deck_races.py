"""A deck that is deleted just as a game starts on it."""

from contextlib import suppress
from itertools import count

import pytest
from msgspec.structs import replace

from dreamtable.refusals import NotFound
from dreamtable.rulesets.registry import built_in_deck
from dreamtable.store import keys
from dreamtable.store.database import Database
from dreamtable.store.decks import DeckStore

DECK = replace(built_in_deck("rebel-girls-1"), id="deck-" + "b" * 28)
LIFETIME = 1000


class InterruptedDatabase(Database):
    """Lets another client in before the script of this number."""

    def __init__(self, url, number, other_client):
        super().__init__(url)
        self._scripts, self._number, self._other_client = count(), number, other_client

    def run(self, *arguments):
        if next(self._scripts) == self._number:
            self._other_client()
        return super().run(*arguments)


@pytest.mark.parametrize("moment", [1, 2, 3])
def test_the_game_is_refused_or_its_deck_outlives_it(redis_server, moment):
    owner = DeckStore(Database(redis_server.url))
    owner.add(DECK, b"holder")

    def withdraw():
        with suppress(NotFound):
            owner.withdraw(DECK.id, b"holder")

    starter = DeckStore(InterruptedDatabase(redis_server.url, moment, withdraw))
    # The process then has the cards at hand, and would not notice that Redis has lost them.
    assert starter.get(DECK.id) == DECK
    try:
        starter.for_new_game(DECK.id, LIFETIME)
    except NotFound:
        assert not redis_server.client.exists(keys.deck(DECK.id))
    else:
        withdraw()
        assert redis_server.client.ttl(keys.deck(DECK.id)) > LIFETIME
