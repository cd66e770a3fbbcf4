"""The end of a night: the reveal, tips and paperclips."""

from msgspec.structs import replace

from dreamtable.rulesets.lets_dream.actions import Dream
from dreamtable.rulesets.lets_dream.deck import LetsDreamDeck
from dreamtable.rulesets.lets_dream.events import DayStarted, DreamsRevealed
from dreamtable.rulesets.lets_dream.payout import tips
from dreamtable.rulesets.lets_dream.state import DAYS, DreamCard, Dreamcaster, Held, LastNight, RevealedDream, State
from dreamtable.rulesets.lets_dream.view import hand_of
from dreamtable.rulesets.values import Event, Step


def reveal(deck: LetsDreamDeck, state: State) -> Step[State]:
    dreams = _paid(state, _scored_dreams(deck, state))
    by_seat = {dream.seat: dream for dream in dreams}
    audience = [deck.audience_positions[card] for request in state.requests for card in request.cards]
    state = replace(
        state,
        turn=state.turn + 1,
        players=tuple(_woken(player, by_seat.get(seat)) for seat, player in enumerate(state.players)),
        audience=state.audience.discard(audience),
        requests=(),
        last_night=LastNight(state.day, state.requests, dreams),
    )
    revealed = Event(DreamsRevealed(state.day, dreams))
    if state.day == DAYS:
        return Step(replace(state, phase="over"), (revealed,))
    return Step(replace(state, phase="morning", day=state.day + 1), (revealed, Event(DayStarted(state.day + 1))))


def _scored_dreams(deck: LetsDreamDeck, state: State) -> list[RevealedDream]:
    dreams = []
    for seat, player in enumerate(state.players):
        if isinstance(dream := player.choice, Dream):
            worths = {card.card: card.worth for card in hand_of(deck, player)}
            cards = tuple(DreamCard(card, worths[card]) for card in dream.cards)
            dreams.append(RevealedDream(seat, dream.request, cards, sum(card.worth for card in cards), 0, dream.story))
    return dreams


def _paid(state: State, dreams: list[RevealedDream]) -> tuple[RevealedDream, ...]:
    earned: dict[int, int] = {}
    for request in state.requests:
        if scores := {dream.seat: dream.score for dream in dreams if dream.request == request.number}:
            earned.update(zip(scores, tips(state.options, request.pot, list(scores.values())), strict=True))
    return tuple(replace(dream, tips=earned[dream.seat]) for dream in dreams)


def _woken(player: Dreamcaster, dream: RevealedDream | None) -> Dreamcaster:
    if dream is None:
        return Dreamcaster(player.tokens, player.earned, player.hand)
    used = {card.card for card in dream.cards}
    hand = tuple(Held(held.card, held.paperclips + (held.card in used)) for held in player.hand)
    return Dreamcaster(player.tokens + dream.tips, player.earned + dream.tips, hand)
