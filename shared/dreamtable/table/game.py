"""A game: a table with its seats and settings, and a ruleset's state on it. Times are milliseconds since 1970."""

from typing import Any, Generic, Literal

from dreamtable.rulesets.protocol import AnyRuleset, OptionsT
from dreamtable.rulesets.registry import RULESETS
from dreamtable.rulesets.values import StateT, Value

SeatKind = Literal["human", "ai", "open"]
Status = Literal["waiting", "playing", "finished"]


class Seat(Value, frozen=True, omit_defaults=True):
    kind: SeatKind
    name: str | None = None
    level: str | None = None
    holder: bytes | None = None  # the hash of its token
    handed_over: bool = False  # the AI stands in for a human
    times_opened: int = 0


class Setup(Value, Generic[OptionsT], frozen=True, kw_only=True):
    """What the creator chose. A rematch keeps it."""

    ruleset: str
    deck: str
    options: OptionsT
    chat: bool = True
    hints: bool = True
    turn_seconds: int | None = None
    lifetime_seconds: int


class Hint(Value, frozen=True):
    seat: int
    event_id: int | None = None  # None until the AI has answered


class Game(Value, Generic[OptionsT, StateT], frozen=True, kw_only=True):
    id: str
    join_code: str
    setup: Setup[OptionsT]
    secret: bytes  # tickets and the rematch are derived from it
    seed: bytes
    seeded: bool
    seats: tuple[Seat, ...]
    host: bytes | None
    watchers: tuple[bytes, ...] = ()
    state: StateT | None = None
    finished: bool = False
    version: int = 0
    last_event_at: int = 0
    turn_started_at: int | None = None
    hints: tuple[Hint, ...] = ()  # of this turn
    messages: int = 0
    rematch_id: str | None = None

    @property
    def ruleset(self) -> AnyRuleset:
        return RULESETS[self.setup.ruleset]

    @property
    def status(self) -> Status:
        return "waiting" if self.state is None else "finished" if self.finished else "playing"

    @property
    def turn(self) -> int:
        return int(getattr(self.state, "turn", 0))

    @property
    def humans(self) -> tuple[int, ...]:
        """An open seat counts as a human's."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.kind != "ai")

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.kind == "open")

    @property
    def host_seat(self) -> int | None:
        return self.seat_of(self.host) if self.host else None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self.open_seats if self.state is None else self.ruleset.waiting_for(self.state)

    @property
    def deadline(self) -> int | None:
        if self.setup.turn_seconds is None or self.turn_started_at is None or self.finished:
            return None
        return self.turn_started_at + 1000 * self.setup.turn_seconds

    @property
    def expires_at(self) -> int:
        return self.last_event_at + 1000 * self.setup.lifetime_seconds

    def seat_of(self, holder: bytes) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.holder == holder:
                return number
        return None

    def actions(self, seat: int | None) -> tuple[str, ...]:
        """What the seat's token may send now."""
        if seat is None or self.state is None or self.seats[seat].kind != "human":
            return ()
        return self.ruleset.actions(self.state, seat)


AnyGame = Game[Any, Any]
