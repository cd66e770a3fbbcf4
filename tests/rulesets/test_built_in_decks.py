import re
from collections import Counter

from dreamtable.rulesets.rebel_girls.deck import marked_words
from dreamtable.rulesets.registry import built_in_deck

GIRLS, DREAM = built_in_deck("rebel-girls-1"), built_in_deck("lets-dream-1")


def test_card_ids_are_slugs_and_unique_in_their_deck():
    for cards in (GIRLS.women + GIRLS.clues, DREAM.audience + DREAM.experiences):
        ids = [card.id for card in cards]
        assert len(set(ids)) == len(ids)
        assert all(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", card) for card in ids)


def test_rebel_girls_has_forty_women_and_fifty_five_clues():
    assert (len(GIRLS.women), len(GIRLS.clues)) == (40, 55)
    assert {"cleopatra", "elizabeth-i"} <= set(GIRLS.woman_positions)
    assert all(woman.keywords and woman.keywords == marked_words(woman.story) for woman in GIRLS.women)
    assert all(4 <= len(clue.details) <= 6 for clue in GIRLS.clues)


def test_lets_dream_has_the_make_up_of_its_rules():
    kinds = {tag.id: tag.kind for tag in DREAM.tags}
    assert Counter(card.tag for card in DREAM.audience) == dict.fromkeys(kinds, 12)
    singles = Counter((frozenset([tag]), value) for tag in kinds for value in range(5, 10))
    pairs = Counter(
        (frozenset([a, b]), value) for a in kinds for b in kinds if kinds[a] != kinds[b] for value in range(2, 7)
    )
    assert Counter((frozenset(card.tags), card.value) for card in DREAM.experiences) == singles + pairs
    assert len({card.title for card in DREAM.experiences}) == 150
