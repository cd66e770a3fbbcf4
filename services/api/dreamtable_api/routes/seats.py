"""Joining, starting, changing a seat, and the rematch."""

import secrets
from contextlib import suppress
from typing import Any

from flask import Response
from flask_smorest import Blueprint

from dreamtable.refusals import NotFound
from dreamtable.store.database import now_ms
from dreamtable.store.games import Taken
from dreamtable.store.identities import rematch_identity
from dreamtable.store.receipts import Answer, Retry
from dreamtable.table import handover, rematch, seating
from dreamtable.table.changes import Change
from dreamtable.table.game import AnyGame
from dreamtable.table.tokens import derive_token, holder_of
from dreamtable_api import incoming
from dreamtable_api.contract.operations import operation
from dreamtable_api.outgoing import send, send_seat
from dreamtable_api.schemas.tables import JoinRequest, SeatChange
from dreamtable_api.service import service
from dreamtable_api.visits import Visit, encoded_view

blueprint = Blueprint("seats", __name__, url_prefix="/v1", description="Sitting down, starting, and changing seats")

_JOIN, _SEAT_CHANGE = JoinRequest(), SeatChange()


@operation(blueprint, "POST", "/joins", body=_JOIN, answers={201: "Seated"}, errors=(404, 409, 429, 503), security=[])
def join_game() -> Response:
    """Join a game by its code

    You take the lowest open seat, also in a running game, or watch.
    """
    store, body = service().store, incoming.json_body()
    wishes = incoming.checked(_JOIN, body)
    incoming.check_idempotency_key(incoming.UNGUARDED_KEY_LENGTH)
    retry = Retry.of(incoming.retry_key(), body)
    if retry:
        store.receipts.find(retry)  # refuses a key that was used with another game's code
    answer = _join(wishes, retry)
    if retry:
        store.receipts.keep(retry, Answer(answer.status, b""))
    return send_seat(answer, incoming.idempotency_key())


def _join(wishes: dict[str, Any], retry: Retry | None) -> Answer:
    store, address = service().store, incoming.client_address()
    store.rates.check("wrong_join_codes", address)
    game_id = store.games.find_by_code(wishes["join_code"])
    if game_id is None:
        store.rates.spend("wrong_join_codes", address)
        raise NotFound("No game has this join code. Check its eight characters with the host.")
    snapshot = store.games.load(game_id, retry.key if retry else None)
    if not snapshot.receipt:
        store.rates.spend("watchers" if wishes["watch"] else "joins", address)
    deck, secret = store.decks.of_game(snapshot.game), secrets.token_bytes(16)
    holder = holder_of(derive_token(secret, incoming.idempotency_key()))

    def sit_down(game: AnyGame) -> Change:
        return seating.watch(game, holder) if wishes["watch"] else seating.join(game, deck, wishes.get("name"), holder)

    def respond(change: Change) -> Answer:
        return Answer(201, encoded_view(change.state, deck, holder), secret)

    return store.games.change(snapshot, sit_down, respond, retry).answer


@operation(blueprint, "POST", "/games/<game_id>/start", answers={200: "View"}, errors=(403,))
def start_game(game_id: str) -> Response:
    """Start without waiting

    Only the host may. The AI fills the open seats.
    """
    visit = Visit(game_id)
    incoming.no_body()
    return visit.change(lambda game, member: seating.start(game, visit.deck, member))


@operation(
    blueprint,
    "PATCH",
    "/games/<game_id>/seats/<int:seat>",
    body=_SEAT_CHANGE,
    answers={200: "View", 204: None},
    errors=(403,),
)
def change_seat(game_id: str, seat: int) -> Response:
    """Hand a seat to the AI, take it back, or open it

    A player may do so with their own seat; opening it ends their token, and answers 204. The host may set `ai` or
    `open` on any seat before the start, and later on one that is open, was handed to the AI, or is idle: in
    `waiting_for` 60 seconds after `turn_started_at`. Any player may hand the host's idle seat to the AI.
    """
    visit = Visit(game_id)
    kind = incoming.checked(_SEAT_CHANGE, incoming.json_body())["kind"]
    leaves = kind == "open" and seat == visit.member.seat
    return send(
        visit.commit(
            lambda game, member: handover.change_seat(game, visit.deck, member, seat, kind, now_ms()),
            lambda change: Answer(204, b"") if leaves else visit.with_view(change),
        )
    )


@operation(blueprint, "POST", "/games/<game_id>/rematch", answers={200: "Seated"}, errors=(403, 429))
def join_rematch(game_id: str) -> Response:
    """Play again

    After the end, the first call makes a new game with the same seats and settings. Each caller gets their old seat
    in it, with a new token. Once it exists, a watcher may call too.
    """
    visit = Visit(game_id)
    incoming.no_body()
    if (retry := visit.retry(None)) and visit.snapshot.receipt:
        return send_seat(retry.replay(visit.snapshot.receipt), visit.token)
    rematch.check_may_ask(visit.game, visit.member)
    new = _sit_in_rematch(visit)
    secret = rematch.token_secret(visit.game, new, visit.member)
    seated = Answer(200, encoded_view(new, visit.deck, _holder_in_rematch(visit, new)), secret)
    # The offer comes last. If this process dies before it, the next caller finds the new game and makes the offer.
    answer = visit.commit(lambda old, member: rematch.offer(old, member, new.id), lambda _: seated)
    return send_seat(answer, visit.token)


def _holder_in_rematch(visit: Visit, new: AnyGame | None) -> bytes:
    return holder_of(derive_token(rematch.token_secret(visit.game, new, visit.member), visit.token))


def _sit_in_rematch(visit: Visit) -> AnyGame:
    old, store, identity = visit.game, visit.store, rematch_identity(visit.game)
    if old.rematch_id is None:
        store.rates.spend("games", incoming.client_address())
        store.decks.for_new_game(old.setup.deck, old.setup.lifetime_seconds)
        table = rematch.new_table(old, identity, visit.member, _holder_in_rematch(visit, None))
        with suppress(Taken):
            return store.games.create(table, lambda game: seating.announce(game, visit.deck)).snapshot.game
    return store.games.change(
        store.games.load(identity.id),
        lambda new: rematch.take_old_place(old, new, visit.deck, visit.member, _holder_in_rematch(visit, new)),
    ).snapshot.game
