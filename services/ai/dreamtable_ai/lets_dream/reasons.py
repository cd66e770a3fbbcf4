"""Why a move was made, in words that a child can read. They serve as hints, so they speak to the player."""

from dreamtable.rulesets.lets_dream.actions import Dream
from dreamtable.rulesets.lets_dream.state import CALM_PURCHASE, DAYS
from dreamtable_ai.lets_dream.situation import DreamSituation

NOTHING_MET = "Your cards meet none of tonight's requests."
NOT_WORTH_A_PAPERCLIP = "A dream would hardly help you tonight, so keep your cards fresh."


def purchase_reason(situation: DreamSituation, count: int) -> str:
    state = situation.state
    left = DAYS + 1 - state.day
    nights = "only tonight" if left == 1 else f"{left} nights"
    if not state.players[situation.seat].tokens:
        return "You have no tokens to spend."
    if sum(player.hand_size for player in state.players) == len(situation.deck.experiences):
        return "Every card is in somebody's hand, so there is nothing to buy."
    if not count and situation.options.victory == "earnings":
        return "Another card is unlikely to bring you more tips."
    if not count:
        return f"With {nights} left, a new card is unlikely to earn back its token."
    cards = "one more card" if count == 1 else f"{count} more cards"
    if count > CALM_PURCHASE:
        return f"You will be busy tonight, but with {nights} left, {cards} should make up for it."
    if situation.options.victory == "earnings":
        return f"Only tips count in this game, and {cards} will help you to earn them."
    if not state.hand:
        return f"You need cards to dream, and there {'is' if left == 1 else 'are'} {nights} left to use them."
    return f"With {nights} left, {cards} should win you more than you pay."


def forecast_reason(situation: DreamSituation, dream: Dream, company: float, tips: float) -> str:
    """`company` is the chance that a rival picks the same request."""
    if company < 0.3:
        where = f"You will probably have request {dream.request} to yourself"
    else:
        where = f"You {'will probably' if company > 0.7 else 'may'} have company on request {dream.request}"
    if tips < 0.5:
        return f"{where}, and a tip is unlikely, but it is your best chance. {_cards_reason(situation, dream)}"
    pay = "about 1 token" if tips < 1.5 else f"about {tips:.0f} tokens"
    return f"{where}, and it should pay you {pay}. {_cards_reason(situation, dream)}"


def habit_reason(situation: DreamSituation, dream: Dream) -> str:
    pot = situation.state.requests[dream.request - 1].pot
    return f"Your cards meet request {dream.request}, which has a pot of {pot}. {_cards_reason(situation, dream)}"


def _cards_reason(situation: DreamSituation, dream: Dream) -> str:
    extra = len(dream.cards) - dream.request
    if len(situation.state.hand or ()) == dream.request:
        return "It needs your whole hand."
    if situation.state.day == DAYS:
        return "This is the last night, so paperclips no longer matter."
    if not extra:
        return "Send only what it asks for, and keep the rest fresh."
    return f"Add {'one extra card' if extra == 1 else f'{extra} extra cards'} to outscore your rivals."
