import json

import pytest

from dreamtable.rulesets.registry import built_in_deck
from dreamtable_ai.rebel_girls.training.corpus import read_deck
from tests.support.programs import ROOT, run
from tests.support.servers import DREAMTABLE

CLASSROOM = ROOT / "training" / "decks" / "classroom.json"
BUILT_IN = built_in_deck("rebel-girls-1")


def advise(deck, *lines, status=0):
    typed = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    done = run(DREAMTABLE, "advise", "--deck", deck, input=typed, status=status)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(("name", "deck"), [("rebel-girls-1", BUILT_IN), (CLASSROOM, read_deck(CLASSROOM))])
def test_it_guesses_and_gives_clues(name, deck):
    grid, hand = list(deck.woman_positions)[:9], list(deck.clue_positions)[:7]
    asked = {"grid": grid, "clues": hand[:2]}
    guess, hint, again = advise(name, asked, {"grid": grid, "target": grid[3], "hand": hand}, asked)
    assert (sorted(guess["ranking"]), sum(guess["probabilities"])) == (sorted(grid), pytest.approx(1))
    assert guess["probabilities"] == sorted(guess["probabilities"], reverse=True)
    assert deck.woman(guess["ranking"][0]).name in guess["reason"]
    assert set() < set(hint["clues"]) <= set(hand)
    assert hint["redraw"] in (True, False)
    assert again == guess


def test_a_bad_line_gets_its_own_error_and_the_next_is_answered():
    grid = list(BUILT_IN.woman_positions)[:9]
    bad = {
        "not a question": "{nope",
        "needs 9 ids": {"grid": grid[:8], "clues": []},
        "no clue with the id 'x'": {"grid": grid, "clues": ["x"]},
        "more than once": {"grid": [*grid[:8], grid[0]], "clues": []},
        "not in `grid`": {"grid": grid, "target": "x", "hand": []},
    }
    *errors, last = advise("rebel-girls-1", *bad.values(), {"grid": grid, "clues": []}, status=1)
    assert [says in answer["error"] for says, answer in zip(bad, errors, strict=True)] == [True] * len(bad)
    assert len(last["ranking"]) == 9
