"""The requests that are the same for every ruleset, and the bases of those that are not."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from dreamtable import limits
from dreamtable.rulesets.protocol import AnyRuleset
from dreamtable.rulesets.registry import LEVELS
from dreamtable_api.schemas.fields import BoundedList, Flag, Whole, about, choice, player_name, visible

LAST_EVENT_ID = validate.Range(0, 2**31 - 1)


class SeatRequest(Schema):
    kind = choice(("human", "ai"), required=True)
    level = choice(LEVELS, allow_none=True, metadata=about("An AI's skill. The default depends on the ruleset."))

    @validates_schema
    def _only_an_ai_has_a_level(self, seat: dict[str, Any], **_: Any) -> None:
        if seat["kind"] == "human" and seat.get("level"):
            raise ValidationError("Only an AI seat has a level.", "level")


class NewGameBase(Schema):
    name = player_name()
    watch = Flag(False, "The host takes no seat, as a teacher at a projector.")
    deck = fields.String(allow_none=True, metadata=about("A deck's id. The default is the ruleset's built-in deck."))
    chat = Flag(True, "Players may send messages.")
    hints = Flag(True, "Players may ask for hints.")
    turn_seconds = Whole(
        1, limits.TURN_SECONDS, allow_none=True, metadata=about("When it runs out, the AI moves for the late seats.")
    )
    seed = Whole(allow_none=True, metadata=about("Repeats the deal. Whoever knows it knows every secret."))


def seats_of(ruleset: AnyRuleset) -> BoundedList:
    return BoundedList(
        fields.Nested(SeatRequest),
        ruleset.min_seats,
        ruleset.max_seats,
        metadata=about("The default is one human and one AI. The creator takes the first human seat."),
    )


class MoveBase(Schema):
    turn = Whole(0, required=True, metadata=about("The `turn` of the view that this move was decided on.", 1))


class JoinRequest(Schema):
    join_code = fields.String(required=True, metadata=about("In any letter case, with any spaces or hyphens."))
    name = player_name()
    watch = Flag(False, "Watch, and take no seat.")


class SeatChange(Schema):
    kind = choice(("ai", "human", "open"), required=True)


class NewMessage(Schema):
    text = fields.String(
        required=True,
        validate=[validate.Length(1, limits.MESSAGE_LENGTH), visible],
        metadata=about("Not blank.", "Hi!"),
    )


class ViewQuery(Schema):
    after = fields.Integer(validate=LAST_EVENT_ID, metadata=about("Wait until `version` exceeds this."))
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, limits.WAIT_SECONDS),
        metadata=about("For at most this many seconds."),
    )


class EventsQuery(Schema):
    after = fields.Integer(load_default=0, validate=LAST_EVENT_ID, metadata=about("The last event id that you have."))
    limit = fields.Integer(load_default=200, validate=validate.Range(1, limits.EVENTS_PER_PAGE))


class StreamQuery(Schema):
    after = fields.Integer(validate=LAST_EVENT_ID, metadata=about("The last event id that you have. Default: now."))
    ticket = fields.String(metadata=about("Stands in for the token, for a client that cannot set headers."))
