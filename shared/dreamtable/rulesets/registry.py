"""Every ruleset and built-in deck, by id."""

from functools import cache
from importlib.resources import files

import msgspec

from dreamtable.rulesets.lets_dream.ruleset import LETS_DREAM
from dreamtable.rulesets.protocol import AnyRuleset
from dreamtable.rulesets.rebel_girls.ruleset import REBEL_GIRLS
from dreamtable.rulesets.values import Deck

RULESETS: dict[str, AnyRuleset] = {REBEL_GIRLS.id: REBEL_GIRLS, LETS_DREAM.id: LETS_DREAM}

LEVELS = ("beginner", "regular", "expert")

# Deck id → ruleset id. An edition stays here for good, since stored games name it.
BUILT_IN_DECKS = {"rebel-girls-1": REBEL_GIRLS.id, "lets-dream-1": LETS_DREAM.id}


@cache
def built_in_deck(deck_id: str) -> Deck:
    ruleset = RULESETS[BUILT_IN_DECKS[deck_id]]
    file = files("dreamtable.rulesets") / ruleset.id.replace("-", "_") / "data" / f"{deck_id}.json"
    deck: Deck = msgspec.json.decode(file.read_bytes(), type=ruleset.deck_type)
    return deck
