"""From the bytes of a file to a deck."""

from typing import Any

import msgspec

from dreamtable.deck_files.limits import DECK_LIMITS
from dreamtable.refusals import InvalidRequest, MalformedRequest, TooLarge
from dreamtable.rulesets.rebel_girls.deck import marked_words
from dreamtable.rulesets.registry import RULESETS, built_in_deck
from dreamtable.rulesets.values import Deck


def read_deck(data: bytes, *, deck_id: str, name: str | None) -> tuple[Deck, tuple[str, ...]]:
    """The deck in a JSON file, and warnings about it."""
    if len(data) > DECK_LIMITS.file_bytes:
        raise TooLarge("A deck file may have at most 2 MiB.")
    try:
        given = msgspec.json.decode(data, type=dict[str, Any])
    except (ValueError, RecursionError) as error:
        raise MalformedRequest(f"This is not JSON: {error}") from None
    ruleset = RULESETS["lets-dream" if "experiences" in given else "rebel-girls"]
    built_in = msgspec.to_builtins(built_in_deck(ruleset.default_deck))
    plain = {key: built_in[key] for key in ("clues", "tags", "audience") if key in built_in} | given
    try:
        deck: Any = msgspec.convert(
            plain | {"id": deck_id, "name": name or given.get("name", "My deck")}, ruleset.deck_type
        )
    except msgspec.ValidationError as error:
        raise InvalidRequest({"file": [str(error)]}) from None
    if ruleset.id == "rebel-girls":
        women = (msgspec.structs.replace(one, keywords=one.keywords or marked_words(one.story)) for one in deck.women)
        deck = msgspec.structs.replace(deck, women=tuple(women))
    return deck, ()
