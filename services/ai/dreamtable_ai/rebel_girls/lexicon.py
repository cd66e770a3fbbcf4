"""The model-written lexicon of associations, in lines such as `cage: prison, freedom, slavery`."""

from functools import cache
from importlib.resources import files

from dreamtable_ai.rebel_girls.terms import stems


@cache
def entries() -> dict[tuple[str, ...], list[str]]:
    found: dict[tuple[str, ...], list[str]] = {}
    for file in (files(__package__) / "data" / "lexicon").iterdir():
        for line in file.read_text(encoding="utf-8").splitlines():
            head, _, rest = line.partition(":")
            found.setdefault(stems(head), []).extend(rest.split(","))
    return found
