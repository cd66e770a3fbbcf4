"""Moves, hints and chat."""

from flask import Response
from flask_smorest import Blueprint

from dreamtable.store.event_log import encode_events, seen_by
from dreamtable.store.receipts import Answer
from dreamtable.table import moves
from dreamtable.table.changes import Change
from dreamtable_api import incoming
from dreamtable_api.contract.operations import operation
from dreamtable_api.outgoing import encode, send
from dreamtable_api.schemas.answers import HintPending
from dreamtable_api.schemas.registry import ANY_MOVE, MOVES, action_of
from dreamtable_api.schemas.tables import NewMessage
from dreamtable_api.visits import Visit

blueprint = Blueprint("moves", __name__, url_prefix="/v1/games/<game_id>", description="Moves, hints and chat")

_MESSAGE = NewMessage()


@operation(blueprint, "POST", "/actions", body=ANY_MOVE, answers={200: "View"}, errors=(403,))
def make_move(game_id: str) -> Response:
    """Make a move

    The answer is the view right after it, and is sent only once the move is stored. AI seats move later.
    """
    visit = Visit(game_id)
    moves.own_seat(visit.member)
    ruleset, body = visit.game.setup.ruleset, incoming.json_body()
    move = incoming.checked(MOVES[ruleset], body)
    action = action_of(ruleset, move)
    return visit.change(lambda game, member: moves.act(game, visit.deck, member, move["turn"], action), body)


@operation(blueprint, "POST", "/hints", answers={200: "HintGivenEvent", 202: "HintPending"}, errors=(403, 429))
def ask_for_hint(game_id: str) -> Response:
    """Ask what the AI would do

    A `hint` event follows, worked out from your seat's view alone. Asking again in the same turn answers 200 with
    that event, once it exists.
    """
    visit = Visit(game_id)
    incoming.no_body()
    visit.spend("hints")

    def respond(change: Change) -> Answer:
        hint = moves.hint_of(change.state, visit.member.seat)
        if hint is None or hint.event_id is None:
            return Answer(202, encode(HintPending(change.state.turn)))
        _, entries = visit.store.games.read_log(game_id, hint.event_id - 1, 1)
        return Answer(200, encode(seen_by(visit.member.seat, entries, hint.event_id - 1)[0]))

    return send(visit.commit(moves.ask_for_hint, respond))


@operation(blueprint, "POST", "/messages", body=_MESSAGE, answers={201: "MessageEvent"}, errors=(403, 429))
def send_message(game_id: str) -> Response:
    """Chat

    Players and the host may. In Rebel Girls, the master is silent during a round.
    """
    visit = Visit(game_id)
    body = incoming.json_body()
    text = incoming.checked(_MESSAGE, body)["text"]
    visit.spend("chat")

    def respond(change: Change) -> Answer:
        return Answer(201, encode(seen_by(visit.member.seat, encode_events(change), change.state.version - 1)[0]))

    return send(visit.commit(lambda game, member: moves.say(game, member, text), respond, body))
