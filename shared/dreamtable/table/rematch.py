"""A new game for the table of a finished one."""

from msgspec.structs import replace

from dreamtable.refusals import Forbidden, WrongStatus
from dreamtable.rulesets.values import Deck, Event, Step
from dreamtable.table.changes import Change, takes_part
from dreamtable.table.events import RematchOffered
from dreamtable.table.game import AnyGame, Seat
from dreamtable.table.seating import Identity, join, new_game, seated, watch
from dreamtable.table.tokens import Member, derive


def check_may_ask(old: AnyGame, member: Member) -> None:
    if not old.finished:
        raise WrongStatus("The game is not over yet. Ask for a rematch after the end.")
    if old.rematch_id is None and not takes_part(member):
        raise Forbidden("A watcher cannot offer a rematch. Call again once the view has a `rematch_id`.")


def token_secret(old: AnyGame, new: AnyGame | None, member: Member) -> bytes:
    """With the old token, it gives the new one. It changes when the seat is opened, so a dead token stays dead."""
    times_opened = 0 if new is None or member.seat is None else new.seats[member.seat].times_opened
    return derive(old.secret, f"rematch {times_opened}").encode()


def new_table(old: AnyGame, identity: Identity, member: Member, holder: bytes) -> AnyGame:
    seats = [Seat("open") if seat.holder else replace(seat, times_opened=0) for seat in old.seats]
    if member.seat is not None:
        seats[member.seat] = seated(seats[member.seat], member.seat, old.seats[member.seat].name, holder)
    return new_game(identity, old.setup, seats, holder)


def take_old_place(old: AnyGame, new: AnyGame, deck: Deck, member: Member, holder: bytes) -> Change:
    if new.seat_of(holder) is not None or holder in new.watchers:
        return Step(new)
    if member.seat is None:
        return watch(new, holder)
    return join(new, deck, old.seats[member.seat].name, holder, member.seat)


def offer(old: AnyGame, member: Member, rematch_id: str) -> Change:
    if old.rematch_id:
        return Step(old)
    return Step(replace(old, rematch_id=rematch_id), (Event(RematchOffered(rematch_id), member.seat),))
