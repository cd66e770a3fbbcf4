import pytest
from msgspec.structs import replace

from dreamtable.refusals import IllegalMove, InvalidRequest
from dreamtable.rulesets.chance import seed_from
from dreamtable.rulesets.rebel_girls import rules, turns
from dreamtable.rulesets.rebel_girls.actions import AskForClues, Continue, Guess, PlayClues, Redraw, Stop
from dreamtable.rulesets.rebel_girls.options import settle_options
from dreamtable.rulesets.rebel_girls.state import RebelGirlsResult, result
from dreamtable.rulesets.rebel_girls.view import view
from dreamtable.rulesets.registry import built_in_deck
from dreamtable.rulesets.values import Decision

DECK = built_in_deck("rebel-girls-1")


class Game:
    """Seat 0 is the first master. `seats` has h for a human and a for an AI."""

    def __init__(self, seats="hh", deck=DECK, **options):
        self.deck, humans = deck, tuple(n for n, kind in enumerate(seats) if kind == "h")
        settled = settle_options(deck, {"first_master": 0, **options}, len(seats))
        self.state = rules.start(deck, settled, len(seats), humans, seed_from(5)).state

    def do(self, seat, action, reason=None):
        assert action.type in turns.actions(self.state, seat)
        self.state = rules.apply(self.deck, self.state, seat, action, reason).state
        return self

    def clue(self, cards=0, reason=None):
        return self.do(self.state.master, PlayClues(self.state.hand[:cards]), reason)

    def right(self):
        return Guess(self.state.target)

    def wrong(self, number=0):
        return Guess([w for w in self.state.grid if w not in (self.state.target, *self.state.ruled_out)][number])

    def solve(self):
        return self.clue().do(1 - self.state.master, self.right())


def test_a_redraw_costs_a_bulb_and_brings_seven_new_cards():
    game = Game()
    before, after = game.state, game.do(0, Redraw()).state
    assert (after.bulbs, after.phase, after.target) == (6, "clue", before.target)
    assert len({*before.hand, *after.hand}) == 14


def test_the_last_bulb_cannot_be_spent():
    game = Game(bulbs=1)
    assert turns.actions(game.state, 0) == ("play_clues",)
    assert turns.actions(game.clue().state, 1) == ("guess",)


def test_a_wrong_guess_costs_two_bulbs_and_rules_the_woman_out():
    game = Game().clue()
    miss = game.wrong()
    assert game.do(1, miss).state.bulbs == 5
    with pytest.raises(IllegalMove, match="already ruled out"):
        game.do(1, miss)


def test_the_game_is_lost_when_the_last_bulb_goes_off():
    game = Game(bulbs=1).clue(2)
    target = game.state.target
    state = game.do(1, game.wrong()).state
    assert (state.bulbs, result(state)) == (0, RebelGirlsResult(won=False, score=0, fan=False))
    assert (state.last_round.target, state.last_round.solved) == (target, False)


def test_asking_keeps_the_clues_and_adds_new_ones_after_them():
    game = Game().clue(2)
    first = game.state.clues
    second = game.do(1, AskForClues()).state.hand[:1]
    assert game.clue(1).state.clues == first + second


def test_a_small_deck_gives_a_smaller_hand_but_never_the_clues_on_the_table():
    game = Game(deck=replace(DECK, clues=DECK.clues[:8])).clue(5).do(1, AskForClues())
    assert len(game.state.hand) == 3
    assert not set(game.state.hand) & set(game.state.clues)


def test_half_of_the_deciders_can_ask_only_once_all_have_voted():
    game = Game("hhh").clue().do(1, AskForClues())
    assert game.state.phase == "guess"
    assert game.do(2, game.right()).state.phase == "clue"
    assert game.state.found == ()


def test_an_ai_vote_is_advice_while_a_human_guesses():
    game = Game("hah").clue()
    assert turns.movers(game.state) == (1, 2)
    game.do(1, game.wrong())
    assert (turns.actions(game.state, 1), turns.waiting_for(game.state)) == ((), (2,))
    assert len(game.do(2, game.right()).state.found) == 1


def test_a_seat_that_passes_to_the_ai_loses_its_vote_and_the_rest_are_counted_again():
    game = Game("hhh").clue()
    game.do(1, game.right()).do(2, game.wrong())
    assert len(rules.reseat(DECK, game.state, (0, 1)).state.found) == 1


def test_at_a_time_out_a_tie_goes_to_the_voter_nearest_the_masters_left():
    game = Game("hhhh", first_master=2).clue()
    game.do(0, game.wrong()).do(3, game.right())
    assert turns.late_seats(game.state) == ()
    assert len(rules.time_out(DECK, game.state, {}).state.found) == 1


def test_at_a_time_out_with_no_vote_the_ai_decides_for_the_first_decider():
    game = Game("hahh").clue()
    assert turns.late_seats(game.state) == (2,)
    assert len(rules.time_out(DECK, game.state, {2: Decision(game.right(), "Why")}).state.found) == 1


def test_the_encore_is_asked_once_and_the_game_stays_won():
    game = Game(goal=1, bulbs=1).solve()
    assert (game.state.phase, turns.waiting_for(game.state)) == ("encore", (0, 1))
    assert result(rules.apply(DECK, game.state, 1, Stop()).state).won
    assert result(rules.time_out(DECK, game.state, {}).state).won
    assert game.do(1, Continue()).solve().state.phase == "clue"
    assert result(game.clue().do(1, game.wrong()).state) == RebelGirlsResult(won=True, score=2, fan=False)


def test_with_nine_women_one_find_ends_the_game_with_no_encore():
    game = Game(deck=replace(DECK, women=DECK.women[:9]))
    grid = game.state.grid
    assert (game.solve().state.phase, game.state.grid, result(game.state).won) == ("over", grid, True)
    with pytest.raises(InvalidRequest, match="at most 1"):
        Game(deck=game.deck, goal=2)


def test_an_ai_masters_reasons_stay_secret_until_the_round_ends_and_speak_only_of_played_cards():
    game = Game("ah").do(0, Redraw(), "My hand had a snail.").clue(1, "The cage is for her.")
    assert "cage is" not in repr(view(DECK, game.state, 1))
    assert game.do(1, game.right()).state.last_round.reasons == ("The cage is for her.",)
