"""Chooses clues as a set, against the other women of the grid."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from dreamtable_ai.rebel_girls.associations import Floats
from dreamtable_ai.rebel_girls.reading import Reader

# In log odds. A card must earn its place: each is one more chance for a stranger to see what was not meant.
_CARD_COST = 0.2
_MOST_CONSIDERED = 7


class Play(NamedTuple):
    rows: tuple[int, ...]  # of the hand, the strongest first
    chance: float  # that a stranger then guesses the target
    chance_without: float  # if no card were added


def best_play(stranger: Reader, table: Floats, hand: Floats, target: int, most_cards: int) -> Play:
    """`table` and `hand` are the strengths of the clues already down and of those held; `target` is a column."""
    ranked = np.argsort(-hand[:, target], kind="stable")[:_MOST_CONSIDERED].tolist()
    plays = [play for size in range(most_cards + 1) for play in combinations(ranked, size)]
    laid = np.array([[True] * len(table) + [row in play for row in range(len(hand))] for play in plays], np.float32)
    chances = stranger.chances(np.concatenate([table, hand]), laid)[:, target].clip(1e-6, 1 - 1e-6)
    worth = np.log(chances / (1 - chances)) - _CARD_COST * laid.sum(axis=1)
    if ranked and not len(table):
        worth[0] = -np.inf  # a table with no clue at all tells a stranger nothing
    best = int(worth.argmax())
    return Play(plays[best], float(chances[best]), float(chances[0]))
