"""A deck that is as slow to think about as any: the most cards allowed, and hardly two with the same tags."""

from random import Random

from dreamtable.deck_files.limits import DECK_LIMITS
from dreamtable.rulesets.lets_dream.deck import AudienceCard, Experience, LetsDreamDeck, Tag


def large_deck() -> LetsDreamDeck:
    rng = Random(0)
    tags = [f"tag-{number}" for number in range(30)]
    return LetsDreamDeck(
        id="large",
        name="Large",
        tags=tuple(Tag(tag, "theme") for tag in tags),
        audience=tuple(AudienceCard(f"wish-{number}", tags[number % len(tags)]) for number in range(300)),
        experiences=tuple(
            Experience(
                f"card-{number}", f"Card {number}", tuple(rng.sample(tags, rng.randint(1, 12))), rng.randint(0, 99)
            )
            for number in range(DECK_LIMITS.experiences)
        ),
    )
