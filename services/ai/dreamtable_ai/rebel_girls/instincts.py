"""What the players have learned from blind rounds, for each source of associations."""

from functools import cache
from importlib.resources import files

import msgspec

from dreamtable.rulesets.values import Value
from dreamtable_ai.rebel_girls.associations import Source
from dreamtable_ai.rebel_girls.bulbs import Prospects
from dreamtable_ai.rebel_girls.reading import Reader


class Instincts(Value, frozen=True):
    meant: Reader  # whom a stranger means by these clues
    heard: Reader  # whom a stranger will guess from them
    prospects: Prospects


def instincts_for(source: Source) -> Instincts:
    return _shipped()[source]


@cache
def _shipped() -> dict[Source, Instincts]:
    data = (files(__package__) / "data" / "instincts.json").read_bytes()
    return msgspec.json.decode(data, type=dict[Source, Instincts])
