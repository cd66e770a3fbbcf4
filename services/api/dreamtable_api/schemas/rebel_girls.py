"""The requests of Rebel Girls."""

from marshmallow import Schema, fields

from dreamtable.rulesets.rebel_girls.ruleset import REBEL_GIRLS
from dreamtable_api.schemas.fields import Whole, about, card_ids, choice
from dreamtable_api.schemas.tables import MoveBase, NewGameBase, seats_of


class RebelGirlsOptionsRequest(Schema):
    bulbs = Whole(1, 9, metadata=about("Bulbs lit at the start. The default is 7."))
    goal = Whole(1, 9, metadata=about("Women to find for a win, at most the deck's women less 8. The default is 4."))
    first_master = Whole(0, REBEL_GIRLS.max_seats - 1, allow_none=True, metadata=about("A seat. Default: at random."))


class NewRebelGirlsGame(NewGameBase):
    ruleset = choice((REBEL_GIRLS.id,), required=True)
    seats = seats_of(REBEL_GIRLS)
    options = fields.Nested(RebelGirlsOptionsRequest)


class PlayCluesMove(MoveBase):
    type = choice(("play_clues",), required=True)
    cards = card_ids("Any number of cards from your hand.", ["snail-on-the-stairs"], required=True)


class RedrawMove(MoveBase):
    type = choice(("redraw",), required=True)


class GuessMove(MoveBase):
    type = choice(("guess",), required=True)
    woman = fields.String(required=True, metadata=about("A woman of the grid who is not ruled out.", "cleopatra"))


class AskForCluesMove(MoveBase):
    type = choice(("ask_for_clues",), required=True)


class ContinueMove(MoveBase):
    type = choice(("continue",), required=True)


class StopMove(MoveBase):
    type = choice(("stop",), required=True)


NEW_GAME = NewRebelGirlsGame()
MOVES = {
    "play_clues": PlayCluesMove(),
    "redraw": RedrawMove(),
    "guess": GuessMove(),
    "ask_for_clues": AskForCluesMove(),
    "continue": ContinueMove(),
    "stop": StopMove(),
}
