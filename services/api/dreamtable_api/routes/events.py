"""Following a game: its events as a list or a stream."""

from flask import Response, request
from flask_smorest import Blueprint

from dreamtable.refusals import InvalidRequest
from dreamtable.store.event_log import seen_by
from dreamtable.table.tokens import holder_of, holder_of_ticket, member_of, ticket_for
from dreamtable_api import incoming
from dreamtable_api.contract.operations import TOKEN, media, operation
from dreamtable_api.outgoing import send_json
from dreamtable_api.schemas.answers import EventPage, Ticket
from dreamtable_api.schemas.tables import EventsQuery, StreamQuery
from dreamtable_api.service import service
from dreamtable_api.visits import Visit

blueprint = Blueprint("events", __name__, url_prefix="/v1/games/<game_id>", description="Following a game")

_EVENTS_QUERY, _STREAM_QUERY = EventsQuery(), StreamQuery()
_LAST_EVENT_ID = {"name": "Last-Event-ID", "in": "header", "schema": {"type": "string", "pattern": "^[0-9]{0,10}$"}}


@operation(blueprint, "GET", "/events", query=_EVENTS_QUERY, answers={200: "EventPage"})
def list_events(game_id: str) -> Response:
    """List a game's events

    Ids count up from 1 without gaps. `private` is filled only for the event's own seat.
    """
    try:
        asked = incoming.query(_EVENTS_QUERY)
    except InvalidRequest:
        Visit(game_id)  # 404 and 401 come first
        raise
    game, entries = service().store.games.read_log(game_id, asked["after"], asked["limit"])
    seat = member_of(game, holder_of(incoming.bearer_token())).seat
    more = asked["after"] + len(entries) < game.version
    return send_json(EventPage(seen_by(seat, entries, asked["after"]), more))


@operation(
    blueprint,
    "GET",
    "/stream",
    query=_STREAM_QUERY,
    headers=[_LAST_EVENT_ID],
    answers={200: media("text/event-stream")},
    errors=(429,),
    security=[*TOKEN, {"ticket": []}],
)
def stream_events(game_id: str) -> Response:
    """Follow a game

    Server-sent events: `id` is the event's id, and `data` is an `Event` as JSON. It resumes after `Last-Event-ID`,
    else after `after`, else from now. A comment line comes at least every 15 seconds. It stays open after the end,
    and closes when the game is deleted or your seat is opened.
    """
    store, streams = service().store, service().streams
    game, ticket = store.games.load(game_id).game, request.args.get("ticket")
    holder = holder_of_ticket(game, ticket) if ticket else member_of(game, holder_of(incoming.bearer_token())).holder
    after = incoming.query(_STREAM_QUERY).get("after")
    if last_id := request.headers.get("Last-Event-ID"):
        if not (last_id.isdecimal() and len(last_id) <= 10):
            raise InvalidRequest({"Last-Event-ID": ["Must be the id of an event."]})
        after = int(last_id)
    store.rates.spend("streams", incoming.client_address())
    streams.check_room(holder)
    start = game.version if after is None else min(after, game.version)
    events = streams.follow(game_id, holder, start, incoming.client_socket(), from_now=after is None)
    return Response(events, 200, {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}, mimetype="text/event-stream")


@operation(blueprint, "POST", "/tickets", answers={201: "Ticket"})
def create_ticket(game_id: str) -> Response:
    """Get a ticket for the stream

    A browser's `EventSource` cannot set headers, and a token must never go in a URL.
    """
    visit = Visit(game_id)
    incoming.no_body()
    incoming.check_idempotency_key()
    return send_json(Ticket(ticket_for(visit.game, visit.holder)), 201)
