"""Games and positions for the tests of the Let's Dream players."""

from random import Random

from hypothesis import strategies as st

from dreamtable.rulesets.lets_dream.deck import AudienceCard, Experience, LetsDreamDeck, Tag
from dreamtable.rulesets.lets_dream.events import DreamsRevealed
from dreamtable.rulesets.lets_dream.options import LetsDreamOptions
from dreamtable.rulesets.lets_dream.payout import pot
from dreamtable.rulesets.lets_dream.state import DreamCard, Request, RevealedDream
from dreamtable.rulesets.lets_dream.view import HandCard, LetsDreamState, Standing
from dreamtable.rulesets.registry import built_in_deck
from dreamtable.rulesets.values import Event
from dreamtable_ai.arena.entrants import Entrant
from dreamtable_ai.arena.game import play_game
from dreamtable_ai.player import Situation

DECK = built_in_deck("lets-dream-1")
DEFAULTS = LetsDreamOptions()

any_options = st.builds(
    LetsDreamOptions,
    st.sampled_from(["halving", "proportional"]),
    st.sampled_from(["bank", "dreamers"]),
    st.sampled_from(["tokens", "earnings"]),
)


def deck_of(experiences, wishes, kinds=None):
    """`experiences` are (title, tags, value), and the title is the id. `wishes` are the audience cards' tags."""
    tags = dict.fromkeys([*wishes, *(tag for _, carried, _ in experiences for tag in carried)])
    return LetsDreamDeck(
        id="test",
        name="Test",
        tags=tuple(Tag(tag, (kinds or {}).get(tag, "character")) for tag in tags),
        audience=tuple(AudienceCard(f"wish-{number}", tag) for number, tag in enumerate(wishes)),
        experiences=tuple(Experience(title, title, tuple(tags), value) for title, tags, value in experiences),
    )


@st.composite
def any_deck(draw):
    rng = Random(draw(st.integers(0, 999)))
    tags = [f"tag-{number}" for number in range(draw(st.sampled_from([1, 2, 6, 40])))]
    size, top = draw(st.sampled_from([1, 5, 30, 1000])), draw(st.sampled_from([0, 9, 99]))
    cards = [(f"Card {n}", rng.sample(tags, rng.randint(1, len(tags))), rng.randint(0, top)) for n in range(size)]
    kinds = {tag: rng.choice(["character", "theme", "emotion"]) for tag in tags}
    return deck_of(cards, rng.choices(tags, k=draw(st.sampled_from([10, 13, 72]))), kinds)


class Recorder:
    """Keeps a player's (situation, decision) pairs. Like the worker, it gives each decision fresh dice."""

    def __init__(self, player):
        self.player, self.moves = player, []

    def decide(self, situation, rng):
        self.moves.append((situation, self.player.decide(situation, Random(rng.random()))))
        return self.moves[-1][1]


def play(players, seed=0, deck=DECK, options=DEFAULTS):
    """The final state, and each seat's moves. An illegal move raises."""
    recorders = [Recorder(player) for player in players]
    game = play_game(deck, options, [Entrant("tested", recorder) for recorder in recorders], f"test {seed}")
    return game.state, [recorder.moves for recorder in recorders]


def position(deck, day, hand, *, asked=None, tokens=(3, 3), rival_shown=(), paperclips=None, options=DEFAULTS):
    """Seat 0's situation: at night if `asked` lists the four requests' tags. Seat 1 has shown its whole hand."""
    wish = {card.tag: card.id for card in deck.audience}
    requests = tuple(
        Request(len(tags), tuple(tags), tuple(wish[tag] for tag in tags), pot(len(tags), len(tokens)))
        for tags in asked or ()
    )
    clips = {card: (paperclips or {}).get(card, 0) for card in hand}
    sizes = [len(hand)] + [len(rival_shown)] + [0] * (len(tokens) - 2)
    state = LetsDreamState(
        phase="night" if asked else "morning",
        day=day,
        players=tuple(Standing(seat, held, held, sizes[seat], 0, 0) for seat, held in enumerate(tokens)),
        requests=requests,
        hand=tuple(HandCard(card, n, max(0, deck.experience(card).value - n)) for card, n in clips.items()),
        choice=None,
        last_night=None,
        result=None,
    )
    shown = RevealedDream(1, len(rival_shown), tuple(DreamCard(card, 0) for card in rival_shown), 0, 0, None)
    events = [Event(DreamsRevealed(day - 1, (shown,)))] if rival_shown else []
    actions = ("dream", "pass") if asked else ("buy",)
    return Situation(deck=deck, options=options, seat=0, state=state, actions=actions, events=events)
