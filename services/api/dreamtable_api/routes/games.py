"""Creating, reading and deleting a game."""

import secrets
import time
from typing import Any

from flask import Response
from flask_smorest import Blueprint

from dreamtable.refusals import Forbidden, InvalidRequest
from dreamtable.rulesets.protocol import AnyRuleset
from dreamtable.rulesets.registry import RULESETS
from dreamtable.store.games import Taken
from dreamtable.store.identities import new_identity
from dreamtable.store.receipts import Answer, Retry
from dreamtable.table import seating
from dreamtable.table.game import AnyGame, Seat, Setup
from dreamtable.table.tokens import derive_token, holder_of, member_of
from dreamtable_api import incoming
from dreamtable_api.contract.operations import IF_NONE_MATCH, operation
from dreamtable_api.outgoing import JSON, etag_of, send, send_seat, send_unless_known
from dreamtable_api.schemas.registry import NEW_GAME
from dreamtable_api.schemas.tables import ViewQuery
from dreamtable_api.service import service
from dreamtable_api.visits import Visit, encoded_view

blueprint = Blueprint("games", __name__, url_prefix="/v1", description="Creating, reading and deleting a game")

_VIEW_QUERY = ViewQuery()
_SOLO = ({"kind": "human"}, {"kind": "ai"})
_TRIES = 5


@operation(
    blueprint, "POST", "/games", body=NEW_GAME, answers={201: "Seated"}, errors=(404, 409, 429, 503), security=[]
)
def create_game() -> Response:
    """Create a game

    You are its host, and take the first human seat; the other human seats are open. The game starts as soon as no
    seat is open, so a solo game can be played from this one call.
    """
    store, body = service().store, incoming.json_body()
    wishes = incoming.checked(NEW_GAME, body)
    incoming.check_idempotency_key(incoming.UNGUARDED_KEY_LENGTH)
    retry = Retry.of(incoming.retry_key(), body)
    # A second try follows a twin of this request, or very rarely a join code that is in use.
    for _ in range(_TRIES):
        try:
            answer = (retry and store.games.find_creation(retry)) or _create(wishes, retry)
        except Taken:
            continue
        return send_seat(answer, incoming.idempotency_key())
    raise InvalidRequest({"Idempotency-Key": ["This key belongs to a game that is gone. Send a new one."]})


def _create(wishes: dict[str, Any], retry: Retry | None) -> Answer:
    store, lifetime = service().store, service().settings.game_lifetime_seconds
    store.rates.spend("games", incoming.client_address())
    ruleset = RULESETS[wishes["ruleset"]]
    deck = store.decks.for_new_game(wishes.get("deck") or ruleset.default_deck, lifetime)
    if deck.ruleset != ruleset.id:
        raise InvalidRequest({"deck": [f"This deck is for {deck.ruleset}. Name one for {ruleset.id}."]})
    secret = secrets.token_bytes(16)
    holder = holder_of(derive_token(secret, incoming.idempotency_key()))
    seats = _seats(ruleset, wishes, holder)
    setup = Setup(
        ruleset=ruleset.id,
        deck=deck.id,
        options=ruleset.settle_options(deck, wishes.get("options", {}), len(seats)),
        chat=wishes["chat"],
        hints=wishes["hints"],
        turn_seconds=wishes.get("turn_seconds"),
        lifetime_seconds=lifetime,
    )
    table = seating.new_game(new_identity(wishes.get("seed"), retry), setup, seats, holder)
    return store.games.create(
        table,
        lambda game: seating.announce(game, deck),
        lambda change: Answer(201, encoded_view(change.state, deck, holder), secret),
        retry,
    ).answer


def _seats(ruleset: AnyRuleset, wishes: dict[str, Any], holder: bytes) -> list[Seat]:
    seats = [
        seating.ai_seat(number, wish.get("level") or ruleset.default_level) if wish["kind"] == "ai" else Seat("open")
        for number, wish in enumerate(wishes.get("seats", _SOLO))
    ]
    first = next((number for number, seat in enumerate(seats) if seat.kind == "open"), None)
    if first is not None and not wishes["watch"]:
        seats[first] = seating.seated(seats[first], first, wishes.get("name"), holder)
    return seats


@operation(
    blueprint,
    "GET",
    "/games/<game_id>",
    query=_VIEW_QUERY,
    headers=[IF_NONE_MATCH],
    answers={200: "View", 304: None},
    errors=(429,),
)
def get_game(game_id: str) -> Response:
    """See a game

    With `after` and `wait`, it answers as soon as `version` exceeds `after`, or with the unchanged view when the time
    is up.
    """
    visit = Visit(game_id)
    asked, game = incoming.query(_VIEW_QUERY), visit.game
    if asked["wait"] and game.version <= asked.get("after", -1):
        game = _wait_for_change(visit, asked["after"], time.monotonic() + asked["wait"])
    body = visit.view_of(game)
    return send_unless_known(body, etag_of(body), JSON, {"Cache-Control": "private, no-cache", "Vary": "Authorization"})


def _wait_for_change(visit: Visit, after: int, give_up: float) -> AnyGame:
    game, streams = visit.game, service().streams
    streams.check_room(visit.holder)
    with streams.listen(game.id, visit.holder, incoming.client_socket()) as listener:
        while game.version <= after and not listener.is_over and (left := give_up - time.monotonic()) > 0:
            listener.wait(left)
            game = visit.store.games.load(game.id).game
    return game


@operation(blueprint, "DELETE", "/games/<game_id>", answers={204: None}, errors=(403,))
def delete_game(game_id: str) -> Response:
    """Delete a game

    Only the host may. Its data is gone, and its streams close.
    """
    holder = holder_of(incoming.bearer_token())

    def check(game: AnyGame) -> None:
        if not member_of(game, holder).is_host:
            raise Forbidden("Only the host may delete the game. To leave it, open your seat.")

    service().store.games.delete(game_id, check)
    return send(Answer(204, b""))
