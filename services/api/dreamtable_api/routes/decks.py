"""Rulesets and decks."""

import secrets
from contextlib import suppress
from hashlib import sha256
from typing import Any
from urllib.parse import quote

import msgspec
from cachetools import LRUCache, cached
from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema, fields

from dreamtable.deck_files.limits import DECK_LIMITS
from dreamtable.rulesets.registry import BUILT_IN_DECKS, RULESETS, built_in_deck
from dreamtable.rulesets.values import Deck
from dreamtable.store.keys import new_deck_id
from dreamtable.store.receipts import Answer, Retry
from dreamtable.table.tokens import derive_token, holder_of
from dreamtable_api import incoming
from dreamtable_api.contract.operations import IF_NONE_MATCH, media, operation
from dreamtable_api.outgoing import FOREVER, JSON, Asset, encode, send, send_json
from dreamtable_api.schemas.answers import DeckList, DeckSummary, RulesetList, RulesetSummary, Uploaded
from dreamtable_api.schemas.fields import about
from dreamtable_api.service import service
from dreamtable_api.slow_work import off_the_loop

blueprint = Blueprint("decks", __name__, url_prefix="/v1", description="Rulesets and decks")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_DECK_FILE = {
    **media("application/octet-stream", "text/csv", _XLSX, binary=True),
    JSON: {"schema": {"type": "object", "additionalProperties": True}},
}


class UploadQuery(Schema):
    name = fields.String(metadata=about("The deck's name, for a table, which has none of its own."))


_UPLOAD_QUERY = UploadQuery()


@operation(blueprint, "GET", "/rulesets", answers={200: "RulesetList"}, security=[])
def list_rulesets() -> Response:
    """List the games"""
    summaries = (msgspec.convert(ruleset, RulesetSummary, from_attributes=True) for ruleset in RULESETS.values())
    return send_json(RulesetList(tuple(summaries)))


@operation(blueprint, "GET", "/decks", answers={200: "DeckList"}, security=[])
def list_decks() -> Response:
    """List the built-in decks"""
    decks = map(built_in_deck, BUILT_IN_DECKS)
    return send_json(DeckList(tuple(DeckSummary(deck.id, deck.ruleset, deck.name) for deck in decks)))


@operation(
    blueprint,
    "GET",
    "/decks/<deck_id>",
    headers=[IF_NONE_MATCH],
    answers={200: "Deck", 304: None},
    errors=(404, 409, 503),
    security=[],
)
def get_deck(deck_id: str) -> Response:
    """Get a deck

    A deck never changes under its id, so keep it for good. Views name cards by id alone.
    """
    return _deck_asset(service().store.decks.get(deck_id)).send(FOREVER)


@cached(LRUCache(8_000_000, getsizeof=lambda asset: asset.size), key=lambda deck: deck.id)
def _deck_asset(deck: Deck) -> Asset:
    return Asset.of(encode(_with_pictures(deck)), JSON)


def _with_pictures(deck: Deck) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins(deck)
    for cards in plain.values():
        for card in cards if isinstance(cards, tuple | list) else ():
            if card.get("image_url", "") is None:
                card["image_url"] = f"/v1/decks/{deck.id}/cards/{quote(card['id'], safe='')}/image.svg"
    return plain


@operation(
    blueprint,
    "POST",
    "/decks",
    body=_DECK_FILE,
    query=_UPLOAD_QUERY,
    answers={201: "Uploaded"},
    errors=(404, 429, 503),
    security=[],
)
def upload_deck() -> Response:
    """Upload a deck

    The body is the file itself: JSON, CSV, TSV or xlsx. One refusal names every fault. The deck's id cannot be
    guessed and is not listed. It lives a year from its last use.
    """
    store, name = service().store, incoming.query(_UPLOAD_QUERY).get("name")
    incoming.check_idempotency_key(incoming.UNGUARDED_KEY_LENGTH)
    file = incoming.read_body(DECK_LIMITS.file_bytes)
    retry = Retry.of(incoming.retry_key(), [name, _comparable(file)]) if incoming.idempotency_key() else None
    answer = (retry and store.receipts.find(retry)) or _upload(file, name, retry)
    deck_id, warnings = msgspec.json.decode(answer.body)
    token = derive_token(answer.secret, incoming.idempotency_key())
    return send_json(Uploaded(_with_pictures(store.decks.get(deck_id)), token, warnings), 201)


def _comparable(file: bytes) -> str:
    """JSON is compared as JSON, and a table byte for byte."""
    if sum(map(file.count, b",[{")) <= 2 * DECK_LIMITS.json_values:  # more would be built only to be refused
        with suppress(msgspec.DecodeError, RecursionError, UnicodeDecodeError):
            file = msgspec.json.encode(msgspec.json.decode(file), order="sorted")
    return sha256(file).hexdigest()


def _upload(file: bytes, name: str | None, retry: Retry | None) -> Answer:
    from dreamtable.deck_files.reading import read_deck  # most processes never need its libraries

    store = service().store
    store.rates.spend("uploads", incoming.client_address())
    deck, warnings = off_the_loop(lambda: read_deck(file, deck_id=new_deck_id(), name=name))
    secret = secrets.token_bytes(16)
    holder = holder_of(derive_token(secret, incoming.idempotency_key()))
    store.decks.add(deck, holder)
    mine = Answer(201, encode([deck.id, warnings]), secret)
    if retry and (first := store.receipts.keep(retry, mine)) != mine:
        store.decks.withdraw(deck.id, holder)
        return first
    store.jobs.prepare_deck(deck.id)
    return mine


@operation(blueprint, "DELETE", "/decks/<deck_id>", answers={204: None}, errors=(403,))
def delete_deck(deck_id: str) -> Response:
    """Delete an uploaded deck

    It needs the token from the upload. No new game can use the deck. Games that use it go on, and it can be read
    until they have expired.
    """
    service().store.decks.withdraw(deck_id, holder_of(incoming.bearer_token()))
    return send(Answer(204, b""))
