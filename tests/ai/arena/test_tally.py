import pytest

from dreamtable_ai.arena.tally import Tally, wilson_interval


@pytest.mark.parametrize(
    ("share", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)


def test_a_score_is_for_one_seat_and_one_decision():
    tally, other = Tally(), Tally()
    tally.add_seat(1, [0.001] * 94)
    other.add_seat(0.5, [0.011] * 5 + [0.101])
    tally.add(other)
    score = tally.score("two seats", seats=2, games=3)
    assert (score.win_share, score.decisions, score.mean_ms, score.p95_ms) == (0.25, 100, 2.5, 11)


def test_a_player_that_never_had_to_move_has_a_score():
    assert Tally().score("idle", seats=1, games=1).decisions == 0
