"""Which figure a name means, and which figures a text names."""

import re
from functools import cache

from dreamtable_api.pictures.data_files import read_table
from dreamtable_api.pictures.figures import has_figure, own_figures

_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_NAME = 3  # words


def figure_code(name: str) -> str:
    """`name` is one of our own figures, a synonym, an emoji's English name, or an OpenMoji code."""
    name = _synonyms().get(name, name)
    if name in own_figures() or re.fullmatch("[0-9A-F-]{4,}", name):
        return name
    return _emoji_codes()[name]


def things_named(*texts: str) -> list[str]:
    """The codes of the figures that English `texts` name, in their order, each once."""
    found: dict[str, None] = {}
    for text in texts:
        words = _WORD.findall(text.lower())
        while words:
            length, code = _opening_thing(words[:_LONGEST_NAME])
            if code:
                found[code] = None
            del words[:length]
    return list(found)


def _opening_thing(words: list[str]) -> tuple[int, str | None]:
    for length in range(len(words), 0, -1):
        phrase = " ".join(words[:length])
        if phrase in _misleading():
            return length, None
        for name in (
            phrase,
            phrase.removesuffix("s"),
            re.sub("(?<=[hsxo])es$", "", phrase),
            re.sub("ies$", "y", phrase),
        ):
            if name in _things():
                return length, figure_code(name)
    return 1, None


@cache
def _synonyms() -> dict[str, str]:
    return {word: name for name, words in read_table("names")["synonyms"].items() for word in words.split(", ")}


@cache
def _misleading() -> frozenset[str]:
    return frozenset(read_table("names")["never"]["words"].replace("\n", " ").strip().split(", "))


@cache
def _things() -> frozenset[str]:
    """People, faces, flags and signs are left out: beside a real person's name, they would claim too much."""
    unfit = re.compile(read_table("names")["never"]["pattern"], re.VERBOSE)
    emoji_names = {name for name in _emoji_codes() if name.islower() and not unfit.search(name)}
    return frozenset({*emoji_names, *own_figures(), *_synonyms()} - _misleading())


@cache
def _emoji_codes() -> dict[str, str]:
    from emoji import EMOJI_DATA

    codes = {}
    for characters, facts in EMOJI_DATA.items():
        code = "-".join(f"{ord(character):04X}" for character in characters)
        if has_figure(code):
            codes[facts["en"].strip(":").replace("_", " ")] = code
    return codes
