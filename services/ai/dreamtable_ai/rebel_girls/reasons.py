"""Reasons that a child can read. Each names the very words that tied the two cards in the model."""

from collections.abc import Mapping, Sequence

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable_ai.rebel_girls.associations import Associations, Link
from dreamtable_ai.rebel_girls.terms import Term

_WORTH_TELLING = 0.8
_MOST_TOLD = 4
_A_FAVOURITE = 0.25


def explain_guess(deck: RebelGirlsDeck, associations: Associations, seen: Mapping[str, float], woman: str) -> str:
    """`seen` gives each clue's strength for the woman."""
    name = deck.woman(woman).name
    return _tell(deck, associations, seen, woman) or f"No clue points clearly to anyone, so {name} is only a hunch."


def explain_clues(deck: RebelGirlsDeck, associations: Associations, seen: Mapping[str, float], woman: str) -> str:
    """`seen` holds only the cards that are played, so the reason gives away no other."""
    name = deck.woman(woman).name
    if not seen:
        return f"I added no card for {name}."
    closest = f"“{deck.clue(next(iter(seen))).title}” is only a faint hint at {name}."
    return _tell(deck, associations, seen, woman) or closest


def explain_doubt(deck: RebelGirlsDeck, ranking: Sequence[str], chances: Sequence[float]) -> str:
    if chances[0] < _A_FAVOURITE:
        return "I cannot tell who it is yet. More clues would help."
    first, second = (deck.woman(woman).name for woman in ranking[:2])
    return f"It could be {first}, or maybe {second}. More clues would help."


def _tell(deck: RebelGirlsDeck, associations: Associations, seen: Mapping[str, float], woman: str) -> str | None:
    telling = [clue for clue in sorted(seen, key=lambda clue: -seen[clue]) if seen[clue] >= _WORTH_TELLING]
    if not telling:
        return None
    told = (_describe(deck.clue(clue).title, associations.link(clue, woman)) for clue in telling[:_MOST_TOLD])
    (thing, idea), *others = dict.fromkeys(told)
    because = f", whose card says “{idea}”" if idea else ""
    further = [f"{thing} made me think of “{idea}”." if idea else f"{thing} fitted too." for thing, idea in others]
    return " ".join([f"{thing} made me think of {deck.woman(woman).name}{because}.", *further])


def _describe(title: str, link: Link | None) -> tuple[str, str | None]:
    if link is None:
        return f"The picture “{title}”", None
    return _name_thing(title, link.thing), None if link.idea.kind == "name" else link.idea.text


def _name_thing(title: str, thing: Term) -> str:
    match thing.kind:
        case "detail" if thing.text.lower().startswith(("a ", "an ", "the ")):
            return f"The {thing.text.split(' ', 1)[1]}"
        case "detail":
            return f"The {thing.text}"
        case "mood":
            return f"The {thing.text} mood"
        case "color":
            return f"The colour {thing.text}"
        case _:
            return f"“{thing.text.capitalize()}” in the picture “{title}”"
