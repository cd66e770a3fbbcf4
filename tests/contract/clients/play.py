"""Plays a game of each kind through the generated Python client."""

import sys

from generated import AuthenticatedClient, Client, models
from generated.api.decks import get_deck
from generated.api.events import list_events
from generated.api.games import create_game, get_game
from generated.api.moves import make_move

URL = sys.argv[1]


def decide(view):
    state, turn = view.state, view.turn
    if isinstance(state, models.LetsDreamState):
        if state.phase == "morning":
            return models.BuyMove(turn=turn, type_=models.BuyMoveType.BUY, count=state.players[0].tokens)
        hand = [held.card for held in state.hand]
        if any(state.requests[0].tags[0] in card.tags for card in deck.experiences if card.id in hand):
            return models.DreamMove(turn=turn, type_=models.DreamMoveType.DREAM, request=1, cards=hand, story="Zz")
        return models.PassMove(turn=turn, type_=models.PassMoveType.PASS)
    if state.phase == "clue":
        return models.PlayCluesMove(turn=turn, type_=models.PlayCluesMoveType.PLAY_CLUES, cards=state.hand[:2])
    if state.phase == "guess":
        woman = next(woman for woman in state.grid if woman not in state.ruled_out)
        return models.GuessMove(turn=turn, type_=models.GuessMoveType.GUESS, woman=woman)
    return models.StopMove(turn=turn, type_=models.StopMoveType.STOP)


for wishes in (
    models.NewRebelGirlsGame(ruleset=models.NewRebelGirlsGameRuleset.REBEL_GIRLS),
    models.NewLetsDreamGame(ruleset=models.NewLetsDreamGameRuleset.LETS_DREAM),
):
    seated = create_game.sync(client=Client(URL), body=wishes)
    client, view = AuthenticatedClient(URL, seated.token), seated.game
    deck = get_deck.sync(view.deck, client=client)
    while view.status != "finished":
        if view.actions:
            view = make_move.sync(view.id, client=client, body=decide(view))
        else:
            view = get_game.sync(view.id, client=client, after=view.version, wait=10)
    page = list_events.sync(view.id, client=client)
    assert not any(isinstance(event, models.UnknownEvent) for event in page.events)

    from_the_future = page.to_dict()
    from_the_future["events"][1].update(type="wink", data={"eye": "left"}, novelty=1)
    events = models.EventPage.from_dict(from_the_future).events
    print(view.ruleset, type(events[1]).__name__, type(events[-1]).__name__)
