"""How strongly each clue hints at each woman, and through which words."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import msgspec
import numpy as np
from numpy.typing import NDArray

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable.rulesets.values import Value
from dreamtable_ai.rebel_girls.terms import Term, clue_terms, woman_terms

# Raise it whenever the terms, the features or the weights change: stored scores are then made anew.
MODEL_VERSION = 1

STRONGEST = 3.0
_STEPS = 255 / STRONGEST

Floats = NDArray[np.float32]
# What the strengths rest on. The players trust each to a different degree.
Source = Literal["grades", "encoder", "words"]


class Link(NamedTuple):
    """The term of the clue and the term of the woman that tie the two cards most."""

    thing: Term
    idea: Term


class Associations(Protocol):
    @property
    def source(self) -> Source: ...

    def strengths(self, clues: Sequence[str], women: Sequence[str]) -> Floats:
        """A row for each clue, on the scale of the grades: 0 no hint, 1 faint, 2 fair, 3 strong."""

    def link(self, clue: str, woman: str) -> Link | None: ...


class Scores(Value, frozen=True):
    """A whole deck's associations, as they are stored."""

    version: int
    source: Source
    clues: int
    women: int
    planes: bytes  # compressed; a byte for each pair in each of: strength, link's thing, link's idea


NO_LINK = 255


def pack(source: Source, strengths: Floats, things: NDArray[np.intp], ideas: NDArray[np.intp]) -> bytes:
    """`things` and `ideas` hold positions among each card's terms, or NO_LINK."""
    planes = np.stack([np.rint(strengths.clip(0, STRONGEST) * _STEPS), things, ideas]).astype(np.uint8)
    clues, women = strengths.shape
    return msgspec.msgpack.encode(Scores(MODEL_VERSION, source, clues, women, zlib.compress(planes.tobytes())))


@dataclass(frozen=True)
class Table:
    source: Source
    planes: NDArray[np.uint8]

    @classmethod
    def unpack(cls, data: bytes) -> "Table | None":
        """None for data that is damaged, or from another version of the model."""
        try:
            scores = msgspec.msgpack.decode(data, type=Scores)
            planes = np.frombuffer(zlib.decompress(scores.planes), np.uint8).reshape(3, scores.clues, scores.women)
        except (msgspec.DecodeError, zlib.error, ValueError):
            return None
        return cls(scores.source, planes) if scores.version == MODEL_VERSION else None

    def fits(self, deck: RebelGirlsDeck) -> bool:
        return self.planes.shape[1:] == (len(deck.clues), len(deck.women))


@dataclass(frozen=True)
class TableAssociations:
    deck: RebelGirlsDeck
    table: Table

    @property
    def source(self) -> Source:
        return self.table.source

    def strengths(self, clues: Sequence[str], women: Sequence[str]) -> Floats:
        rows = [self.deck.clue_positions[clue] for clue in clues]
        columns = [self.deck.woman_positions[woman] for woman in women]
        strengths: Floats = self.table.planes[0][rows][:, columns] / np.float32(_STEPS)
        return strengths

    def link(self, clue: str, woman: str) -> Link | None:
        _, thing, idea = self.table.planes[:, self.deck.clue_positions[clue], self.deck.woman_positions[woman]]
        if NO_LINK in (thing, idea):
            return None
        return Link(clue_terms(self.deck.clue(clue))[thing], woman_terms(self.deck.woman(woman))[idea])
