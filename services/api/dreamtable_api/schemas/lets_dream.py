"""The requests of Let's Dream."""

from marshmallow import Schema, fields, validate

from dreamtable.rulesets.lets_dream.actions import STORY_LENGTH
from dreamtable.rulesets.lets_dream.deck import REQUEST_SIZES
from dreamtable.rulesets.lets_dream.ruleset import LETS_DREAM
from dreamtable_api.schemas.fields import Whole, about, card_ids, choice
from dreamtable_api.schemas.tables import MoveBase, NewGameBase, seats_of


class LetsDreamOptionsRequest(Schema):
    scoring = choice(("halving", "proportional"), metadata=about("How a pot is shared. The default is `halving`."))
    leftovers = choice(("bank", "dreamers"), metadata=about("Who gets the rest of a halved pot. Default: `bank`."))
    victory = choice(("tokens", "earnings"), metadata=about("What wins: tokens held (the default), or tips earned."))


class NewLetsDreamGame(NewGameBase):
    ruleset = choice((LETS_DREAM.id,), required=True)
    seats = seats_of(LETS_DREAM)
    options = fields.Nested(LetsDreamOptionsRequest)


class BuyMove(MoveBase):
    type = choice(("buy",), required=True)
    count = Whole(0, required=True, metadata=about("Experiences to buy, at one token each.", 3))
    discard = card_ids("Cards of your hand to give up first.", [])


class DreamMove(MoveBase):
    type = choice(("dream",), required=True)
    request = Whole(1, len(REQUEST_SIZES), required=True, metadata=about("The request's number.", 2))
    cards = card_ids(
        "Cards of your hand: one for each tag of the request, and any more.", ["glum", "food"], required=True
    )
    story = fields.String(allow_none=True, validate=validate.Length(max=STORY_LENGTH))


class PassMove(MoveBase):
    type = choice(("pass",), required=True)


NEW_GAME = NewLetsDreamGame()
MOVES = {"buy": BuyMove(), "dream": DreamMove(), "pass": PassMove()}
