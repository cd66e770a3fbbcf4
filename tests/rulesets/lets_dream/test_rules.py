import pytest
from msgspec.structs import replace

from dreamtable.refusals import IllegalMove
from dreamtable.rulesets.chance import Pile, seed_from
from dreamtable.rulesets.lets_dream import rules
from dreamtable.rulesets.lets_dream.actions import Buy, Dream, Pass
from dreamtable.rulesets.lets_dream.matching import meets
from dreamtable.rulesets.lets_dream.options import LetsDreamOptions
from dreamtable.rulesets.lets_dream.payout import tips
from dreamtable.rulesets.lets_dream.state import Dreamcaster, Held, Request, result
from dreamtable.rulesets.lets_dream.view import view
from dreamtable.rulesets.registry import built_in_deck

DECK = built_in_deck("lets-dream-1")


def morning(seats=2, **changes):
    return replace(rules.start(DECK, LetsDreamOptions(), seats, (), seed_from(1)).state, **changes)


def night(*hand):
    """Request 2 asks for sad and item, and seat 0 holds `hand`."""
    asked = [("happy",), ("sad", "item"), ("sad", "sad", "item"), ("person",) * 4]
    requests = tuple(Request(len(tags), tags, (), len(tags)) for tags in asked)
    return morning(phase="night", requests=requests, players=(Dreamcaster(hand=hand), Dreamcaster()))


def play(state, *actions):
    for seat, action in enumerate(actions):
        state = rules.apply(DECK, state, seat, action).state
    return state


def test_buying_five_cards_makes_each_worth_two_less_that_night():
    state = play(morning(players=(Dreamcaster(tokens=5), Dreamcaster())), Buy(5), Buy(0))
    hand = view(DECK, state, 0).hand
    assert [card.worth for card in hand] == [DECK.experience(card.card).value - 2 for card in hand]
    assert view(DECK, play(state, Pass(), Pass()), 0).players[0].busy == 0


def test_with_five_seats_request_three_holds_six_tokens():
    assert play(morning(5), *[Buy(0)] * 5).requests[2].pot == 6


def test_glum_and_food_meet_sad_and_item_and_revenge_raises_the_score():
    state = night(Held("glum"), Held("food"), Held("revenge"))
    plain, stronger = (
        play(state, Dream(2, cards), Pass()).last_night.dreams[0].score
        for cards in (("glum", "food"), ("glum", "food", "revenge"))
    )
    assert (plain, stronger) == (12, 19)


def test_a_card_worth_nothing_still_meets_a_request_and_gets_a_paperclip():
    state = play(night(Held("glum", 9), Held("food", 6), Held("revenge")), Dream(2, ("glum", "food")), Pass())
    assert (state.last_night.dreams[0].score, state.last_night.dreams[0].tips) == (0, 1)
    assert state.players[0].hand == (Held("glum", 10), Held("food", 7), Held("revenge"))


@pytest.mark.parametrize(
    ("dream", "says"),
    [
        (Dream(2, ("glum",)), "asks for sad and item, and none of these cards has the tag item"),
        (Dream(3, ("glum", "food")), "each needs a card of its own"),
        (Dream(2, ("glum", "food", "glum")), "named twice"),
        (Dream(2, ("glum", "food", "revenge")), "not in your hand"),
    ],
)
def test_an_illegal_dream_is_told_why(dream, says):
    with pytest.raises(IllegalMove, match=says):
        play(night(Held("glum"), Held("food")), dream)


def test_the_first_card_that_fits_may_be_needed_elsewhere():
    assert meets(["sad", "item"], [("sad", "item"), ("sad",)])
    assert not meets(["sad", "item"], [("sad", "item"), ("happy",)])


@pytest.mark.parametrize(
    ("options", "pot", "scores", "paid"),
    [
        ({}, 6, [6, 3, 1], [3, 2, 1]),
        ({}, 4, [5], [2]),
        ({}, 7, [2, 9, 2], [1, 4, 1]),
        ({"leftovers": "dreamers"}, 4, [5], [4]),
        ({"leftovers": "dreamers"}, 16, [1, 5], [5, 11]),
        ({"scoring": "proportional"}, 10, [6, 3, 1], [6, 3, 1]),
        ({"scoring": "proportional"}, 5, [0, 0], [2, 2]),
    ],
)
def test_how_a_pot_is_shared(options, pot, scores, paid):
    assert tips(LetsDreamOptions(**options), pot, scores) == paid


def test_a_short_deck_is_dealt_round_the_table_and_only_dealt_cards_are_paid_for():
    state = play(morning(day=2, experiences=Pile((0, 1, 2))), Buy(3), Buy(3))
    assert [(len(player.hand), player.tokens) for player in state.players] == [(1, 2), (2, 1)]


def test_a_discard_loses_its_paperclips():
    holder = Dreamcaster(hand=(Held("glum", 3),))
    state = play(morning(players=(holder, Dreamcaster()), experiences=Pile(())), Buy(0, ("glum",)), Buy(1))
    assert [player.hand for player in state.players] == [(), (Held("glum", 0),)]


def test_all_who_tie_for_the_lead_win_by_the_measure_that_the_option_names():
    over = morning(phase="over", players=(Dreamcaster(5, 1), Dreamcaster(2, 9), Dreamcaster(5, 4)))
    assert result(over).winners == (0, 2)
    assert result(replace(over, options=LetsDreamOptions(victory="earnings"))).winners == (1,)
