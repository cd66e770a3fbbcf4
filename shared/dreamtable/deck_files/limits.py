"""How large a deck file may be."""

from dreamtable.rulesets.values import Value


class DeckLimits(Value, frozen=True):
    """The largest deck file that is read."""

    file_bytes: int = 2 * 1024 * 1024
    people: int = 500
    clues: int = 500
    experiences: int = 1000


DECK_LIMITS = DeckLimits()
