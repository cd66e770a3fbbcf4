"""Handing a seat to the AI, taking it back and opening it, and who may do which."""

from msgspec.structs import replace

from dreamtable.limits import IDLE_SECONDS
from dreamtable.refusals import Forbidden, NotFound, WrongStatus
from dreamtable.rulesets.values import Deck, Step
from dreamtable.table.changes import Change, check_log_has_room, takes_part
from dreamtable.table.game import AnyGame, Seat, SeatKind
from dreamtable.table.seating import handed_to_ai, put_seat
from dreamtable.table.tokens import Member


def change_seat(game: AnyGame, deck: Deck, member: Member, number: int, kind: SeatKind, now: int) -> Change:
    if number >= len(game.seats):
        raise NotFound(f"There is no such seat. This game has seats 0 to {len(game.seats) - 1}.")
    if not takes_part(member):
        raise Forbidden("A watcher cannot change a seat. Join an open one with the game's code.")
    if game.finished:
        raise WrongStatus("The game is over, so its seats stay as they are. Ask for a rematch.")
    seat = game.seats[number]
    if seat.kind == kind:
        return Step(game)
    if member.seat != number:
        _check_may_change_another(game, member, number, kind, now)
    check_log_has_room(game)
    match kind:
        case "ai":
            seat = handed_to_ai(game, number)
        case "human":
            seat = replace(seat, kind="human", level=None, handed_over=False)
        case "open":
            seat = Seat("open", times_opened=seat.times_opened + 1)
    return put_seat(game, deck, number, seat)


def _check_may_change_another(game: AnyGame, member: Member, number: int, kind: SeatKind, now: int) -> None:
    if kind == "human":
        raise Forbidden("Only a seat's own token can take it back. The host can open it for someone to join.")
    seat = game.seats[number]
    idle = (
        game.turn_started_at is not None
        and number in game.waiting_for
        and now - game.turn_started_at >= 1000 * IDLE_SECONDS
    )
    if member.is_host:
        if not (game.status == "waiting" or seat.kind == "open" or seat.handed_over or idle):
            raise Forbidden(
                "In a running game the host may change only a seat that is open, was handed to the AI, or has kept"
                f" the game waiting for {IDLE_SECONDS} seconds."
            )
    elif not (kind == "ai" and number == game.host_seat and idle):
        raise Forbidden(
            "Only the host may change another's seat. You may hand the host's seat to the AI once it has kept the"
            f" game waiting for {IDLE_SECONDS} seconds."
        )
