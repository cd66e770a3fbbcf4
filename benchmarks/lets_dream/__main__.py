"""`python -m benchmarks.lets_dream`: every figure of the Let's Dream AI. Fails if one misses its floor."""

import sys
from typing import NamedTuple

import click

from benchmarks.lets_dream.large_deck import large_deck
from dreamtable.rulesets.lets_dream.options import LetsDreamOptions
from dreamtable.rulesets.registry import built_in_deck
from dreamtable_ai.arena.match import Match, play_match
from dreamtable_ai.arena.tally import Score

COUNTER = "benchmarks.lets_dream.counter:counter"
MOST_MEAN_MS_WITH_2_SEATS = 10
MOST_P95_MS_WITH_8_SEATS = 100


class Case(NamedTuple):
    player: str
    rival: str
    seats: int
    floor: float
    options: dict[str, str] | None = None


CASES = (
    Case("expert", "greedy", 2, 0.64),
    Case("expert", "frugal", 2, 0.73),
    Case("expert", "greedy", 4, 0.49),
    Case("expert", "frugal", 4, 0.68),
    Case("expert", "greedy", 2, 0.5, {"scoring": "proportional"}),
    Case("expert", "greedy", 2, 0.5, {"leftovers": "dreamers"}),
    Case("expert", "greedy", 2, 0.5, {"victory": "earnings"}),
    Case("expert", COUNTER, 2, 0.5),
    Case("expert", "regular", 2, 0.57),
    Case("regular", "beginner", 2, 0.57),
    Case("expert", "greedy", 8, 1 / 8),
)


@click.command()
@click.option("--games", default=5000, show_default=True, help="For each win share.")
@click.option("--seed", default=730_000, show_default=True, help="The first figure's. Each next one takes the next.")
@click.option("--jobs", type=int, help="Processes. Default: one for each core.")
def main(games: int, seed: int, jobs: int | None) -> None:
    passed = []
    for number, case in enumerate(CASES):
        players = (case.player, *[case.rival] * (case.seats - 1))
        deck, options = built_in_deck("lets-dream-1"), LetsDreamOptions(**case.options or {})
        score = play_match(Match(deck=deck, options=options, players=players, games=games, seed=seed + number), jobs)[0]
        passed.append(score.win_share >= case.floor and _quick_enough(score, case.seats))
        share = "{:.1%} ({:.1%} to {:.1%})".format(score.win_share, *score.interval)
        label = f"{case.player} against {case.rival}, {case.seats} seats, {case.options or 'default options'}"
        _report(f"{label}: {share}, floor {case.floor:.1%}", score, passed[-1])

    # Rich pots and free cards make the largest hands.
    options = LetsDreamOptions(leftovers="dreamers", victory="earnings")
    for seats in (2, 8):
        match = Match(deck=large_deck(), options=options, players=("expert",) * seats, games=20, seed=seed)
        score = play_match(match, jobs)[0]
        passed.append(_quick_enough(score, seats))
        _report(f"{seats} experts, the large deck, {match.games} games", score, passed[-1])
    sys.exit(not all(passed))


def _quick_enough(score: Score, seats: int) -> bool:
    return score.mean_ms <= MOST_MEAN_MS_WITH_2_SEATS if seats == 2 else score.p95_ms <= MOST_P95_MS_WITH_8_SEATS


def _report(figure: str, score: Score, passed: bool) -> None:
    click.echo(f"{'ok    ' if passed else 'MISSED'} {figure}; mean {score.mean_ms:.2f} ms, p95 {score.p95_ms:.2f} ms")


if __name__ == "__main__":
    main()
