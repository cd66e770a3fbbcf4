"""Each ruleset's requests."""

from typing import Any

import msgspec

from dreamtable.rulesets.registry import RULESETS
from dreamtable.rulesets.values import Action
from dreamtable_api.schemas import lets_dream, rebel_girls
from dreamtable_api.schemas.variants import Variants

_SCHEMAS = {"rebel-girls": rebel_girls, "lets-dream": lets_dream}

NEW_GAME = Variants("NewGame", "ruleset", {ruleset: module.NEW_GAME for ruleset, module in _SCHEMAS.items()})
MOVES = {ruleset: Variants("Move", "type", module.MOVES) for ruleset, module in _SCHEMAS.items()}
ANY_MOVE = Variants("Move", "type", {tag: schema for each in MOVES.values() for tag, schema in each.schemas.items()})

_ACTION_TYPES = {
    (ruleset.id, action.__struct_config__.tag): action
    for ruleset in RULESETS.values()
    for action in ruleset.action_types
}


def action_of(ruleset: str, move: dict[str, Any]) -> Action:
    return msgspec.convert(move, _ACTION_TYPES[ruleset, move["type"]])
