"""Scores every pair of a deck."""

import numpy as np

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable_ai.rebel_girls.associations import NO_LINK, pack
from dreamtable_ai.rebel_girls.encoder import Encoder
from dreamtable_ai.rebel_girls.quick import QuickAssociations


def match_deck(deck: RebelGirlsDeck, encoder: Encoder | None) -> bytes:
    strengths = QuickAssociations(deck).strengths(list(deck.clue_positions), list(deck.woman_positions))
    if encoder:
        clues = encoder.encode([f"{clue.title}. {clue.scene}" for clue in deck.clues])
        women = encoder.encode([f"{woman.occupation}. {woman.story}" for woman in deck.women])
        strengths = strengths * 0.7 + 3 * clues @ women.T
    unlinked = np.full(strengths.shape, NO_LINK)
    return pack("encoder" if encoder else "words", strengths, unlinked, unlinked)
