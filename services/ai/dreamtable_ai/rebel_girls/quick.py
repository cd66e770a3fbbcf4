"""Associations from the lexicon and shared words, worked out only for the cards in play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable_ai.rebel_girls.associations import Floats, Link, Source
from dreamtable_ai.rebel_girls.lexicon import entries
from dreamtable_ai.rebel_girls.terms import clue_terms, stems, woman_terms


@dataclass(frozen=True)
class QuickAssociations:
    deck: RebelGirlsDeck
    source: Source = "words"

    def strengths(self, clues: Sequence[str], women: Sequence[str]) -> Floats:
        counts = [[len(self._links(clue, woman)) for woman in women] for clue in clues]
        return np.minimum(3, np.array(counts, np.float32).reshape(len(clues), len(women)))

    def link(self, clue: str, woman: str) -> Link | None:
        return next(iter(self._links(clue, woman)), None)

    def _links(self, clue: str, woman: str) -> list[Link]:
        ideas = {stem: t for t in woman_terms(self.deck.woman(woman)) if t.kind != "story" for stem in stems(t.text)}
        return [
            Link(thing, ideas[stem])
            for thing in clue_terms(self.deck.clue(clue))
            if thing.kind == "detail"
            for word in (thing.text, *entries().get(stems(thing.text), ()))
            for stem in stems(word)
            if stem in ideas
        ]
