"""The lexicon of associations as vectors, and any term's place in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import IO, Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from dreamtable_ai.rebel_girls.arrays import Floats, unit
from dreamtable_ai.rebel_girls.encoder import Encoder
from dreamtable_ai.rebel_girls.terms import spelling, stems

_NEIGHBOURS = 32
_SOFTNESS = 0.15  # a neighbour whose cosine is lower by this much counts 1/e as much
_PART_BONUS = 0.1  # for an entry that is one word of the term
_BATCH = 256


class Vectors(NamedTuple):
    """A row for each term."""

    wording: Floats  # what the encoder makes of its words
    evoked: Floats  # the mean wording of what it brings to mind
    company: Floats  # its place in the graph of associations: close to terms that bring the same things to mind

    def take(self, rows: Sequence[int]) -> "Vectors":
        return Vectors(*(table[list(rows)] for table in self))


@dataclass(frozen=True)
class Lexicon:
    words: tuple[str, ...]
    vectors: Vectors
    centre: Floats  # these two turn the encoder's vectors into `wording`
    axes: Floats

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def wording(self, texts: Sequence[str], encoder: Encoder | None) -> Floats:
        """Without the encoder it is the mean of the known words, or zero."""
        if encoder:
            return unit((encoder.encode(texts) - self.centre) @ self.axes)
        return unit(self._known_words(texts) @ self.vectors.wording)

    def look_up(self, terms: Sequence[str], encoder: Encoder | None) -> Vectors:
        if encoder:
            batches = [self._by_meaning(terms[n : n + _BATCH], encoder) for n in range(0, len(terms), _BATCH)]
            return Vectors(*map(np.concatenate, zip(*batches, strict=True)))
        known = self._known_words(terms)
        return Vectors(*(unit(known @ table) for table in self.vectors))

    def _known_words(self, texts: Sequence[str]) -> Any:
        """Texts × entries, with a 1 for a text's own entry, or else for that of each of its words."""
        found = [[self.rows[spelling(text)]] if spelling(text) in self.rows else self._parts(text) for text in texts]
        ends = np.cumsum([0, *map(len, found)])
        ones = (np.ones(ends[-1], np.float32), [row for rows in found for row in rows], ends)
        return csr_array(ones, shape=(len(texts), len(self.words)))

    def _parts(self, text: str) -> list[int]:
        return [self.rows[stem] for stem in stems(text) if stem in self.rows]

    def _by_meaning(self, terms: Sequence[str], encoder: Encoder) -> Vectors:
        """A blend of the nearest entries, which is the shorter the further off they are."""
        wording = self.wording(terms, encoder)
        nearness = wording @ self.vectors.wording.T
        for row, term in zip(nearness, terms, strict=True):
            row[self._parts(term)] += _PART_BONUS
            if spelling(term) in self.rows:
                row[self.rows[spelling(term)]] = 1
        nearest = np.argpartition(-nearness, _NEIGHBOURS, axis=1)[:, :_NEIGHBOURS]
        cosines = np.take_along_axis(nearness, nearest, axis=1).clip(max=1)
        shares = np.exp(cosines / _SOFTNESS)
        shares *= cosines.max(axis=1, keepdims=True) / shares.sum(axis=1, keepdims=True)
        evoked, company = (np.einsum("tn,tnd->td", shares, table[nearest]) for table in self.vectors[1:])
        return Vectors(wording, evoked, company)

    def save(self, file: IO[bytes]) -> None:
        """One byte for each number, since only a vector's direction matters."""
        tables = [np.rint(127 * table / abs(table).max(axis=1, keepdims=True)) for table in self.vectors]
        wording, evoked, company = (table.astype(np.int8) for table in tables)
        words = np.frombuffer("\n".join(self.words).encode(), np.uint8)
        np.savez_compressed(
            file, words=words, centre=self.centre, axes=self.axes, wording=wording, evoked=evoked, company=company
        )


@cache
def shipped_lexicon() -> Lexicon:
    with (files(__package__) / "data" / "lexicon.npz").open("rb") as file, np.load(file) as stored:
        vectors = Vectors(*(unit(stored[name].astype(np.float32)) for name in Vectors._fields))
        return Lexicon(tuple(stored["words"].tobytes().decode().split("\n")), vectors, stored["centre"], stored["axes"])
