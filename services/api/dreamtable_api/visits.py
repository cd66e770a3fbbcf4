"""A request to one game by one of its members: the steps that all such routes share."""

from collections.abc import Callable
from typing import Any

from flask import Response, request

from dreamtable.rulesets.values import Deck
from dreamtable.store.receipts import Answer, Retry
from dreamtable.table.changes import Change
from dreamtable.table.game import AnyGame
from dreamtable.table.tokens import Member, holder_of, member_of
from dreamtable.table.view import view
from dreamtable_api import incoming
from dreamtable_api.outgoing import encode, send
from dreamtable_api.service import service


def encoded_view(game: AnyGame, deck: Deck, holder: bytes) -> bytes:
    return encode(view(game, deck, member_of(game, holder)))


class Visit:
    """Loads the game (404) and checks the token (401)."""

    def __init__(self, game_id: str) -> None:
        self.store = service().store
        self.token = incoming.bearer_token()
        self.holder = holder_of(self.token)
        self._retry_key = incoming.retry_key(self.holder)
        self.snapshot = self.store.games.load(game_id, self._retry_key)
        self.game = self.snapshot.game
        self.member = member_of(self.game, self.holder)
        self.deck = self.store.decks.of_game(self.game)

    def view_of(self, game: AnyGame) -> bytes:
        return encoded_view(game, self.deck, self.holder)

    def with_view(self, change: Change) -> Answer:
        return Answer(200, self.view_of(change.state))

    def retry(self, body: Any) -> Retry | None:
        if request.method == "POST":
            incoming.check_idempotency_key()
        return Retry.of(self._retry_key, body)

    def spend(self, rate: str) -> None:
        """A retry that will only get its first answer again is free."""
        if not self.snapshot.receipt:
            self.store.rates.spend(rate, self.holder.hex())

    def commit(
        self, plan: Callable[[AnyGame, Member], Change], respond: Callable[[Change], Answer], body: Any = None
    ) -> Answer:
        """The token is checked again on each try, since its seat may have been opened meanwhile."""
        return self.store.games.change(
            self.snapshot, lambda game: plan(game, member_of(game, self.holder)), respond, self.retry(body)
        ).answer

    def change(self, plan: Callable[[AnyGame, Member], Change], body: Any = None) -> Response:
        return send(self.commit(plan, self.with_view, body))
