"""Turns the strengths of a set of clues into each woman's chance of being meant."""

import numpy as np

from dreamtable_ai.rebel_girls.associations import Floats


def chances(strengths: Floats, laid: Floats) -> Floats:
    """`laid` has a row of 0s and 1s for each set of clues; so has the result, over the women."""
    logits = 1.5 * laid @ strengths
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    result: Floats = odds / odds.sum(axis=1, keepdims=True)
    return result
