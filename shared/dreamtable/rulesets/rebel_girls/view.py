"""What one seat may see of a game of Rebel Girls."""

from collections.abc import Sequence

from dreamtable.rulesets.rebel_girls.actions import Continue, Guess, PlayClues
from dreamtable.rulesets.rebel_girls.deck import RebelGirlsDeck
from dreamtable.rulesets.rebel_girls.state import LastRound, Phase, RebelGirlsResult, State, Vote, result
from dreamtable.rulesets.values import Action, Value


class RebelGirlsState(Value, frozen=True, kw_only=True, tag_field="ruleset", tag="rebel-girls"):
    """The table in Rebel Girls. `grid` runs row by row. Only the master gets `hand` and `target`, during a round."""

    phase: Phase
    round: int
    master: int
    bulbs: int
    grid: tuple[str, ...]
    found: tuple[str, ...]
    ruled_out: tuple[str, ...]
    clues: tuple[str, ...]
    votes: tuple[Vote, ...]
    hand: tuple[str, ...] | None
    target: str | None
    last_round: LastRound | None
    result: RebelGirlsResult | None


def view(deck: RebelGirlsDeck, state: State, seat: int | None) -> RebelGirlsState:
    knows_secrets = seat == state.master and state.phase in ("clue", "guess")
    return RebelGirlsState(
        phase=state.phase,
        round=state.round,
        master=state.master,
        bulbs=state.bulbs,
        grid=state.grid,
        found=state.found,
        ruled_out=state.ruled_out,
        clues=state.clues,
        votes=state.votes,
        hand=state.hand if knows_secrets else None,
        target=state.target if knows_secrets else None,
        last_round=state.last_round,
        result=result(state),
    )


def fallback(seen: RebelGirlsState, actions: Sequence[str]) -> Action:
    if "guess" in actions:
        return Guess(next(woman for woman in seen.grid if woman not in seen.ruled_out))
    return PlayClues(()) if "play_clues" in actions else Continue()
