"""What one seat may see of a game of Let's Dream."""

from collections.abc import Sequence

from dreamtable.rulesets.lets_dream.actions import Buy, LetsDreamAction, Pass
from dreamtable.rulesets.lets_dream.deck import LetsDreamDeck
from dreamtable.rulesets.lets_dream.payout import worth
from dreamtable.rulesets.lets_dream.state import Dreamcaster, LastNight, LetsDreamResult, Phase, Request, State, result
from dreamtable.rulesets.values import Action, Value


class Standing(Value, frozen=True):
    """What all can see of one seat. `bought` and `busy` are 0 outside the night."""

    seat: int
    tokens: int
    earned: int
    hand_size: int
    bought: int
    busy: int


class HandCard(Value, frozen=True):
    """A card in your hand. Its worth is its value, less its paperclips and your `busy`, and at least 0."""

    card: str
    paperclips: int
    worth: int


class LetsDreamState(Value, frozen=True, kw_only=True, tag_field="ruleset", tag="lets-dream"):
    """The table in Let's Dream. `hand` is null for a watcher. `choice` is your own action of this phase, once sent."""

    phase: Phase
    day: int
    players: tuple[Standing, ...]
    requests: tuple[Request, ...]
    hand: tuple[HandCard, ...] | None
    choice: LetsDreamAction | None
    last_night: LastNight | None
    result: LetsDreamResult | None


def standing(seat: int, player: Dreamcaster) -> Standing:
    return Standing(seat, player.tokens, player.earned, len(player.hand), player.bought, player.busy)


def hand_of(deck: LetsDreamDeck, player: Dreamcaster) -> tuple[HandCard, ...]:
    busy = player.busy
    return tuple(
        HandCard(held.card, held.paperclips, worth(deck.experience(held.card).value, held.paperclips, busy))
        for held in player.hand
    )


def view(deck: LetsDreamDeck, state: State, seat: int | None) -> LetsDreamState:
    return LetsDreamState(
        phase=state.phase,
        day=state.day,
        players=tuple(standing(number, player) for number, player in enumerate(state.players)),
        requests=state.requests,
        hand=None if seat is None else hand_of(deck, state.players[seat]),
        choice=None if seat is None else state.players[seat].choice,
        last_night=state.last_night,
        result=result(state),
    )


def fallback(seen: LetsDreamState, actions: Sequence[str]) -> Action:
    return Buy(0) if "buy" in actions else Pass()
