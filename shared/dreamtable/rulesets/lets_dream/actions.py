"""What a seat can do in Let's Dream."""

from dreamtable.rulesets.values import Action

STORY_LENGTH = 1000


class Buy(Action, frozen=True, tag="buy"):
    """The morning's choice: experiences to buy at a token each, and cards to discard first."""

    count: int
    discard: tuple[str, ...] = ()


class Dream(Action, frozen=True, tag="dream"):
    """The night's choice: a request's number, the cards that meet it, and a story."""

    request: int
    cards: tuple[str, ...]
    story: str | None = None


class Pass(Action, frozen=True, tag="pass"):
    """No dream tonight."""


LetsDreamAction = Buy | Dream | Pass
