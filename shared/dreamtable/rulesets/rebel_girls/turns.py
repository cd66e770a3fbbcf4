"""Who may do what, at this moment of a game of Rebel Girls."""

from dreamtable.rulesets.rebel_girls.state import State
from dreamtable.rulesets.rebel_girls.votes import deciders, deciding_votes, guessers


def _has_voted(state: State, seat: int) -> bool:
    return any(vote.seat == seat for vote in state.votes)


def actions(state: State, seat: int) -> tuple[str, ...]:
    may_spend = state.bulbs > 1
    if state.phase == "clue" and seat == state.master:
        return ("play_clues", "redraw") if may_spend else ("play_clues",)
    if state.phase == "guess" and seat != state.master and (seat in state.humans or not _has_voted(state, seat)):
        return ("guess", "ask_for_clues") if may_spend else ("guess",)
    if state.phase == "encore" and seat in waiting_for(state):
        return ("continue", "stop")
    return ()


def waiting_for(state: State) -> tuple[int, ...]:
    match state.phase:
        case "clue":
            return (state.master,)
        case "guess":
            seats = sorted(deciders(state))
            return tuple([seat for seat in seats if not _has_voted(state, seat)] or seats)
        case "encore":
            return state.humans or (0,)
        case "over":
            return ()


def movers(state: State) -> tuple[int, ...]:
    # Advice is for humans: an AI decider does not listen to it.
    if state.phase == "guess" and deciders(state)[0] in state.humans:
        return tuple(seat for seat in guessers(state) if not _has_voted(state, seat))
    return waiting_for(state)


def late_seats(state: State) -> tuple[int, ...]:
    if state.phase == "clue":
        return (state.master,)
    if state.phase == "guess" and not deciding_votes(state):
        return (deciders(state)[0],)
    return ()


def may_chat(state: State, seat: int) -> bool:
    return seat != state.master or state.phase not in ("clue", "guess")
