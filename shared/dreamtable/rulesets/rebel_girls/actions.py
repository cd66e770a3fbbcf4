"""What a seat can do in Rebel Girls."""

from dreamtable.rulesets.values import Action


class PlayClues(Action, frozen=True, tag="play_clues"):
    """The master lays cards from the hand face up, in this order."""

    cards: tuple[str, ...]


class Redraw(Action, frozen=True, tag="redraw"):
    """The master spends a bulb on a new hand."""


class Guess(Action, frozen=True, tag="guess"):
    """A vote for a woman of the grid."""

    woman: str


class AskForClues(Action, frozen=True, tag="ask_for_clues"):
    """A vote to spend a bulb on more clues."""


class Continue(Action, frozen=True, tag="continue"):
    """After the win: play on for a record."""


class Stop(Action, frozen=True, tag="stop"):
    """After the win: end the game."""


RebelGirlsAction = PlayClues | Redraw | Guess | AskForClues | Continue | Stop
