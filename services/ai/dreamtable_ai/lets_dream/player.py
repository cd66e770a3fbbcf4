"""The Let's Dream rival of each level."""

from random import Random
from typing import Any

from dreamtable.rulesets.lets_dream.actions import Buy, Dream, Pass
from dreamtable.rulesets.lets_dream.matching import meets
from dreamtable.rulesets.values import Decision
from dreamtable_ai.player import Player, Situation


class _Rival:
    def decide(self, situation: Situation[Any, Any, Any], rng: Random) -> Decision:
        state, deck = situation.state, situation.deck
        if state.phase == "morning":
            wanted = 3 if state.day <= 3 else 1 if state.day <= 5 else 0
            count = min(wanted, state.players[situation.seat].tokens)
            return Decision(Buy(count), "Cards bought early have the most nights to earn tips.")
        cards = [deck.experience(held.card) for held in state.hand]
        for request in reversed(state.requests):
            if meets(request.tags, [card.tags for card in cards]):
                story = f"I dreamed that {cards[0].title} floated out of the window."[:1000]
                dream = Dream(request.number, tuple(card.id for card in cards), story)
                return Decision(dream, f"Request {request.number} is the richest that these cards meet.")
        return Decision(Pass(), "These cards meet no request tonight.")


def make_player(level: str) -> Player:
    return _Rival()
