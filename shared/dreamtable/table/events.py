"""What happens at any table, whatever its ruleset."""

from typing import Any

from dreamtable.rulesets.values import EventData, Value
from dreamtable.table.view import SeatView


class GameCreated(EventData, frozen=True, kw_only=True):
    """The first event of every game. The game expires `lifetime_seconds` after its last event."""

    event_type = "game_created"
    id: str
    ruleset: str
    deck: str
    options: Any
    chat: bool
    hints: bool
    turn_seconds: int | None
    lifetime_seconds: int
    seeded: bool
    join_code: str
    seats: tuple[SeatView, ...]
    host_seat: int | None


class SeatChanged(EventData, frozen=True):
    """The event's seat was taken, opened, handed to the AI or taken back. The host may have changed with it."""

    event_type = "seat_changed"
    seat: SeatView
    host_seat: int | None


class GameStarted(EventData, frozen=True):
    """No seat is open any more. The ruleset's own first events follow."""

    event_type = "game_started"


class Message(EventData, frozen=True):
    """A chat message. The event's seat is null for a host who watches."""

    event_type = "message"
    text: str


class Advice(Value, frozen=True):
    """The move that the AI would make. Send `action` with `turn` beside its fields to make it."""

    turn: int
    action: Any
    reason: str


class HintGiven(EventData, frozen=True):
    """The event's seat got the hint that it asked for."""

    event_type = "hint"
    private_type = Advice


class TimedOut(EventData, frozen=True):
    """Time ran out while the game waited for these seats. The move made for them follows."""

    event_type = "timed_out"
    seats: tuple[int, ...]


class GameEnded(EventData, frozen=True):
    """The game is over."""

    event_type = "game_ended"
    result: Any


class RematchOffered(EventData, frozen=True):
    """A rematch exists. Call the rematch route for your seat in it."""

    event_type = "rematch_offered"
    rematch_id: str


TABLE_EVENT_TYPES = (GameCreated, SeatChanged, GameStarted, Message, HintGiven, TimedOut, GameEnded, RematchOffered)
