"""The options of Let's Dream."""

from collections.abc import Mapping
from typing import Any, Literal

from dreamtable.rulesets.lets_dream.deck import LetsDreamDeck
from dreamtable.rulesets.values import Value


class LetsDreamOptions(Value, frozen=True):
    """How pots are shared, where the rest of a halved pot goes, and what wins."""

    scoring: Literal["halving", "proportional"] = "halving"
    leftovers: Literal["bank", "dreamers"] = "bank"
    victory: Literal["tokens", "earnings"] = "tokens"


def settle_options(deck: LetsDreamDeck, given: Mapping[str, Any], seats: int) -> LetsDreamOptions:
    return LetsDreamOptions(**given)
