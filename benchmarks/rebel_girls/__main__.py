"""`python -m benchmarks.rebel_girls`: every figure of the Rebel Girls AI. Fails if a blind answer is missing."""

import subprocess
import sys

from benchmarks.rebel_girls.cases import load_cases
from benchmarks.rebel_girls.cross_play import all_questions, report_calibration, report_giving, report_guessing
from benchmarks.rebel_girls.team_games import report_team_games


def main() -> None:
    # First, while this process is small: a child starts with its parent's peak memory.
    print("## Time and memory", flush=True)
    subprocess.run([sys.executable, "-m", "benchmarks.rebel_girls.costs"], check=True)
    cases = load_cases()
    answered = []
    for case in cases:
        print(f"\n## Cross-play on the {case.title}, with 95% intervals")
        missing = all_questions(case) - case.guesses.keys()
        if missing:
            print(f"MISSING: {len(missing)} of the blind guesser's answers. See `benchmarks.rebel_girls.blind`.")
        answered.append(not missing)
        report_guessing(case)
        report_giving(case)
        report_calibration(case)
    if not all(answered):
        sys.exit("Some of the blind guesser's answers are missing.")
    print("\n## Games with a simulated partner, on the built-in deck")
    report_team_games(cases[0])


main()
