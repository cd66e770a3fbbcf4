"""The Rebel Girls teammate: it gives clues, guesses, and spends bulbs."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

import numpy as np

from dreamtable.rulesets.rebel_girls.actions import AskForClues, Continue, Guess, PlayClues, Redraw
from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable.rulesets.rebel_girls.options import RebelGirlsOptions
from dreamtable.rulesets.rebel_girls.view import RebelGirlsState
from dreamtable.rulesets.values import Decision
from dreamtable_ai.player import Situation
from dreamtable_ai.rebel_girls.bulbs import Outlook
from dreamtable_ai.rebel_girls.reading import chances
from dreamtable_ai.rebel_girls.reasons import explain
from dreamtable_ai.rebel_girls.scoring import associations_for

_OVERLOOKS = {"beginner": 0.4, "regular": 0.2, "expert": 0.0}


@dataclass(frozen=True)
class Teammate:
    overlooks: float

    def decide(self, situation: Situation[RebelGirlsDeck, RebelGirlsOptions, RebelGirlsState], rng: Random) -> Decision:
        deck, state = situation.deck, situation.state
        if state.phase == "encore":
            return Decision(Continue(), "We won! Let's see how many more we can find.")
        women = [woman for woman in state.grid if woman not in state.ruled_out]
        outlook = Outlook((0.2, 0.5, 0.8, 0.9, 0.95), state.bulbs, max(1, situation.options.goal - len(state.found)))
        associations = associations_for(deck)
        cards = (*state.clues, *(state.hand or ()))
        strengths = associations.strengths(cards, women)
        strengths *= np.array([0.3 if rng.random() < self.overlooks else 1 for _ in strengths.flat]).reshape(
            strengths.shape
        )
        if state.target is None:
            odds = chances(strengths, np.ones((1, len(cards)), np.float32))[0]
            best = int(odds.argmax())
            if outlook.prefers_new_hand(float(odds[best]), float(odds[best])):
                return Decision(AskForClues(), "I am not sure yet. More clues would help.")
            return Decision(Guess(women[best]), explain(deck, associations, cards, strengths[:, best], women[best]))
        down, target = len(state.clues), women.index(state.target)
        plays = [play for size in range(4) for play in combinations(range(down, len(cards)), size)]
        laid = np.array([[row < down or row in play for row in range(len(cards))] for play in plays], np.float32)
        odds = chances(strengths, laid)[:, target]
        best = int((odds - 0.02 * laid.sum(axis=1)).argmax())
        if outlook.prefers_new_hand(float(odds[best]), float(odds[0])):
            return Decision(Redraw(), "New cards should give us a better chance.")
        chosen = tuple(cards[row] for row in plays[best])
        return Decision(
            PlayClues(chosen), explain(deck, associations, chosen, strengths[list(plays[best]), target], state.target)
        )


def make_player(level: str) -> Teammate:
    return Teammate(_OVERLOOKS[level])
