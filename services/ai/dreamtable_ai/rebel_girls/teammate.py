"""Reads clues and gives them, for one deck at one level."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable_ai.rebel_girls.associations import Associations
from dreamtable_ai.rebel_girls.bulbs import Outlook
from dreamtable_ai.rebel_girls.giving import best_play
from dreamtable_ai.rebel_girls.instincts import Instincts, instincts_for
from dreamtable_ai.rebel_girls.levels import LEVELS, Level
from dreamtable_ai.rebel_girls.reasons import explain_clues, explain_guess
from dreamtable_ai.rebel_girls.scoring import associations_for


class Reading(NamedTuple):
    ranking: tuple[str, ...]  # the likeliest first
    chances: tuple[float, ...]
    reason: str


class Hint(NamedTuple):
    cards: tuple[str, ...]
    chance: float  # that a stranger guesses right
    chance_without: float  # from the clues that were down before
    reason: str


@dataclass(frozen=True)
class Teammate:
    deck: RebelGirlsDeck
    associations: Associations
    instincts: Instincts
    level: Level

    @classmethod
    def for_deck(cls, deck: RebelGirlsDeck, level: str) -> "Teammate":
        associations = associations_for(deck)
        return cls(deck, associations, instincts_for(associations.source), LEVELS[level])

    def read(self, women: Sequence[str], clues: Sequence[str], rng: Random) -> Reading:
        """`women` are those not ruled out."""
        strengths = self.level.notice(self.associations.strengths(clues, women), rng)
        chances = self.instincts.meant.chances(strengths, np.ones((1, len(clues)), np.float32))[0]
        order = sorted(rng.sample(range(len(women)), len(women)), key=lambda column: -chances[column])
        seen = dict(zip(clues, strengths[:, order[0]].tolist(), strict=True))
        reason = explain_guess(self.deck, self.associations, seen, women[order[0]])
        return Reading(tuple(women[column] for column in order), tuple(chances[order].tolist()), reason)

    def hint(self, women: Sequence[str], target: str, hand: Sequence[str], down: Sequence[str], rng: Random) -> Hint:
        """The best play from the hand, to go with the clues that are already `down`."""
        strengths = self.level.notice(self.associations.strengths([*down, *hand], women), rng)
        table, held, column = strengths[: len(down)], strengths[len(down) :], women.index(target)
        play = best_play(self.instincts.heard, table, held, column, self.level.most_cards)
        seen = {hand[row]: float(held[row, column]) for row in play.rows}
        reason = explain_clues(self.deck, self.associations, seen, target)
        return Hint(tuple(seen), play.chance, play.chance_without, reason)

    def would_redraw(self, hint: Hint, bulbs: int, needed: int) -> bool:
        return Outlook(self.instincts.hands, bulbs, needed).prefers_new_hand(hint.chance, kept=hint.chance_without)

    def would_ask(self, reading: Reading, bulbs: int, needed: int) -> bool:
        first, *others = reading.chances
        second = others[0] / sum(others) if any(others) else 1.0
        return Outlook(self.instincts.hands, bulbs, needed).prefers_new_hand(first, kept=first, second=second)
