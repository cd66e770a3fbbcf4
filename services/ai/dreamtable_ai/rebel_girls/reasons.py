"""Reasons that a child can read. Each names the very words that tied the two cards in the model."""

from collections.abc import Sequence

from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable_ai.rebel_girls.associations import Associations, Floats, Link
from dreamtable_ai.rebel_girls.terms import Term

_WORTH_TELLING = 0.5
_MOST_TOLD = 3


def explain(
    deck: RebelGirlsDeck, associations: Associations, clues: Sequence[str], strengths: Floats, woman: str
) -> str:
    """Why these clues point to the woman. `strengths` has one figure for each clue."""
    name = deck.woman(woman).name
    if not clues:
        return f"With no clue to go on, {name} is only a hunch."
    ranked = sorted(zip(clues, strengths, strict=True), key=lambda pair: -pair[1])
    telling = [clue for clue, strength in ranked[:_MOST_TOLD] if strength >= _WORTH_TELLING]
    if not telling:
        return f"Nothing fits {name} well. The picture “{deck.clue(ranked[0][0]).title}” comes closest."
    links = {clue: associations.link(clue, woman) for clue in telling}
    first, *others = dict.fromkeys(_describe(deck.clue(clue).title, link) for clue, link in links.items())
    sentences = [f"{first[0]} made me think of {name}{f', whose card says “{first[1]}”' if first[1] else ''}."]
    sentences += [f"{thing} goes with “{idea}”." if idea else f"{thing} fits too." for thing, idea in others]
    return " ".join(sentences)


def _describe(title: str, link: Link | None) -> tuple[str, str | None]:
    if link is None:
        return f"The picture “{title}”", None
    return _name_thing(title, link.thing), None if link.idea.kind == "name" else link.idea.text


def _name_thing(title: str, thing: Term) -> str:
    match thing.kind:
        case "detail":
            return (
                thing.text.capitalize() if thing.text.lower().startswith(("a ", "an ", "the ")) else f"The {thing.text}"
            )
        case "mood":
            return f"The {thing.text} mood"
        case "color":
            return f"The colour {thing.text}"
        case _:
            return f"The picture “{title}”"
