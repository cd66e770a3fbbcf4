"""What holds for every ruleset, in games played at random."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dreamtable.rulesets.chance import Pile, seed_from
from dreamtable.rulesets.lets_dream.actions import Buy, Pass
from dreamtable.rulesets.lets_dream.state import Held
from dreamtable.rulesets.registry import RULESETS, built_in_deck
from tests.support.pure import random_action, random_options

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
any_game = given(seed=st.integers(0, 2**32), seats=st.integers(2, 8), small_deck=st.booleans())


class RebelGirls:
    @staticmethod
    def shrink(deck):
        return replace(deck, women=deck.women[:11], clues=deck.clues[:8])

    @staticmethod
    def check_cards(deck, state):
        women = {*state.grid, *state.found}
        assert sorted([*women, *(deck.women[n].id for n in state.women.cards)]) == sorted(w.id for w in deck.women)
        if state.phase in ("clue", "guess"):
            piled = [deck.clues[n].id for n in state.clue_pile.cards + state.clue_pile.discards]
            assert sorted([*piled, *state.hand, *state.clues]) == sorted(clue.id for clue in deck.clues)

    @staticmethod
    def scramble(rng, deck, state, viewer):
        state = replace(state, seed=rng.randbytes(32), reasons=("a secret",))
        if viewer == state.master or state.phase not in ("clue", "guess"):
            return state
        free = [clue.id for clue in deck.clues if clue.id not in state.clues]
        hand = tuple(rng.sample(free, len(state.hand)))
        pile = Pile(tuple(deck.clue_positions[card] for card in free if card not in hand))
        return replace(state, hand=hand, clue_pile=pile, target=rng.choice(state.grid))

    @staticmethod
    def twin_action(rng, deck, twin, seat, action):
        """The same move as the viewer can tell it, and a state in which it is legal."""
        if action.type == "play_clues":
            rest = [card for card in twin.hand if card not in action.cards]
            return replace(twin, hand=(*action.cards, *rest)), action
        return twin, action


class LetsDream:
    @staticmethod
    def shrink(deck):
        return replace(deck, audience=deck.audience[::7], experiences=deck.experiences[::12])

    @staticmethod
    def check_cards(deck, state):
        held = [deck.experience_positions[card.card] for player in state.players for card in player.hand]
        shown = [deck.audience_positions[card] for request in state.requests for card in request.cards]
        assert sorted([*held, *state.experiences.cards, *state.experiences.discards]) == [*range(len(deck.experiences))]
        assert sorted([*shown, *state.audience.cards, *state.audience.discards]) == [*range(len(deck.audience))]
        assert all(player.tokens >= 0 for player in state.players)

    @staticmethod
    def scramble(rng, deck, state, viewer):
        def other(player):
            hand = tuple(Held(card.id, rng.randrange(4)) for card in rng.sample(deck.experiences, len(player.hand)))
            choice = Buy(rng.randint(0, player.tokens)) if state.phase == "morning" else Pass()
            return replace(player, hand=hand, choice=player.choice and choice)

        players = tuple(player if seat == viewer else other(player) for seat, player in enumerate(state.players))
        return replace(state, players=players, seed=rng.randbytes(32), experiences=Pile((0,)), audience=Pile.of(10))

    @staticmethod
    def twin_action(rng, deck, twin, seat, action):
        return twin, random_action(rng, RULESETS["lets-dream"], deck, twin, seat)


SPECIFICS = {"rebel-girls": RebelGirls, "lets-dream": LetsDream}

# After one of these, the table has rightly learnt something that was secret.
REVEALS = {"round_ended", "round_started", "guess_missed", "cards_dealt", "dreams_revealed"}


def random_game(ruleset, seed, seats, small_deck):
    """Yields the deck and each state, with the seat and the action that come next."""
    rng, deck = Random(seed), built_in_deck(ruleset.default_deck)
    deck = SPECIFICS[ruleset.id].shrink(deck) if small_deck else deck
    options = ruleset.settle_options(deck, random_options(rng, ruleset), seats)
    humans = tuple(seat for seat in range(seats) if rng.random() < 0.6)
    state = ruleset.start(deck, options, seats, humans, seed_from(seed)).state
    for _ in range(5000):
        if ruleset.result(state):
            yield deck, state, None, None
            return
        seat = rng.choice([*ruleset.waiting_for(state), *ruleset.movers(state)])
        action = random_action(rng, ruleset, deck, state, seat)
        yield deck, state, seat, action
        state = ruleset.apply(deck, state, seat, action, None).state
    raise AssertionError("the game did not end")


@every_ruleset
@any_game
@settings(max_examples=60)
def test_games_end_and_cards_are_conserved(ruleset, seed, seats, small_deck):
    for deck, state, _, _ in random_game(ruleset, seed, seats, small_deck):
        SPECIFICS[ruleset.id].check_cards(deck, state)
        assert all(ruleset.actions(state, seat) for seat in ruleset.waiting_for(state))
    assert ruleset.waiting_for(state) == ()
    assert not any(ruleset.actions(state, seat) for seat in range(seats))
    assert len(ruleset.win_shares(state)) == seats


@every_ruleset
@any_game
@settings(max_examples=25)
def test_a_stored_state_goes_on_alike(ruleset, seed, seats, small_deck):
    for deck, state, seat, action in random_game(ruleset, seed, seats, small_deck):
        stored = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=ruleset.state_type)
        assert stored == state
        if action:
            assert ruleset.apply(deck, stored, seat, action, None) == ruleset.apply(deck, state, seat, action, None)


@every_ruleset
@any_game
@settings(max_examples=25)
def test_the_fallback_is_always_legal(ruleset, seed, seats, small_deck):
    for deck, state, seat, action in random_game(ruleset, seed, seats, small_deck):
        if action:
            simple = ruleset.fallback(ruleset.view(deck, state, seat), ruleset.actions(state, seat))
            assert simple.type in ruleset.actions(state, seat)
            assert ruleset.apply(deck, state, seat, simple, None).events


@every_ruleset
@any_game
@settings(max_examples=40)
def test_what_a_seat_may_not_see_changes_neither_its_view_nor_its_events(ruleset, seed, seats, small_deck):
    specifics, rng = SPECIFICS[ruleset.id], Random(seed)
    for deck, state, seat, action in random_game(ruleset, seed, seats, small_deck):
        viewer = rng.choice([None, *(other for other in range(seats) if other != seat)])
        twin = specifics.scramble(rng, deck, state, viewer)
        assert ruleset.view(deck, twin, viewer) == ruleset.view(deck, state, viewer)
        assert ruleset.waiting_for(twin) == ruleset.waiting_for(state)
        if action is None or (viewer is not None and viewer == getattr(state, "master", None)):
            continue
        twin, twin_action = specifics.twin_action(rng, deck, twin, seat, action)
        steps = ruleset.apply(deck, state, seat, action, None), ruleset.apply(deck, twin, seat, twin_action, None)
        if not any(event.data.event_type in REVEALS for step in steps for event in step.events):
            real, scrambled = ([event.seen_by(viewer) for event in step.events] for step in steps)
            assert real == scrambled
            assert ruleset.view(deck, steps[0].state, viewer) == ruleset.view(deck, steps[1].state, viewer)


@every_ruleset
@any_game
@settings(max_examples=40)
def test_no_event_names_a_card_that_is_still_in_a_hand_and_was_never_shown(ruleset, seed, seats, small_deck):
    shown = set()
    for deck, state, seat, action in random_game(ruleset, seed, seats, small_deck):
        if action:
            after, events = ruleset.apply(deck, state, seat, action, None)
            shown.update(getattr(action, "cards", ()))
            held = after.hand if ruleset.id == "rebel-girls" else [h.card for p in after.players for h in p.hand]
            public = msgspec.json.encode([event.data for event in events]).decode()
            assert not [card for card in held if card not in shown and f'"{card}"' in public]
