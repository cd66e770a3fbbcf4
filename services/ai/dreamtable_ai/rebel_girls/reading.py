"""Turns the strengths of a set of clues into each woman's chance: a multinomial logit over the grid."""

import numpy as np

from dreamtable.rulesets.values import Value
from dreamtable_ai.rebel_girls.associations import Floats


class Reader(Value, frozen=True):
    weights: tuple[float, ...]

    def chances(self, strengths: Floats, laid: Floats) -> Floats:
        """`strengths` is cards × women. `laid` is sets × cards, 1 where a card is in the set. Gives sets × women."""
        logits = evidence(strengths, laid) @ np.array(self.weights)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances


def evidence(strengths: Floats, laid: Floats) -> Floats:
    """Sets × women × features. Further cards count for less than the first, since a giver leads with its best."""
    counts = np.maximum(laid.sum(axis=1, keepdims=True), 1)
    best = (laid[:, :, None] * strengths).max(axis=1, initial=0)
    return np.stack([laid @ strengths / np.sqrt(counts), laid @ np.sqrt(strengths) / np.sqrt(counts), best], axis=-1)
