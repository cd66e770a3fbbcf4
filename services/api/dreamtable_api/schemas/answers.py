"""The bodies of answers, other than views, events and decks."""

from typing import Any

from dreamtable.deck_files.limits import DeckLimits
from dreamtable.rulesets.values import Value
from dreamtable.table.view import View


class Seated(Value, frozen=True):
    """A game, and the token of your seat in it. Keep the token: it cannot be asked for again."""

    game: View
    token: str


class EventPage(Value, frozen=True):
    """Events in order. If `more` is true, ask again after the last one."""

    events: Any
    more: bool


class Ticket(Value, frozen=True):
    """Opens this game's stream in place of your token, for as long as the token works."""

    ticket: str


class HintPending(Value, frozen=True):
    """A `hint` event for this turn will follow, unless you move first."""

    turn: int


class Uploaded(Value, frozen=True):
    """A new deck, the token that can delete it, and what was guessed or left out while reading the file."""

    deck: Any
    token: str
    warnings: tuple[str, ...]


class DeckSummary(Value, frozen=True):
    id: str
    ruleset: str
    name: str


class DeckList(Value, frozen=True):
    decks: tuple[DeckSummary, ...]


class RulesetSummary(Value, frozen=True):
    id: str
    title: str
    min_seats: int
    max_seats: int
    default_deck: str
    default_level: str


class RulesetList(Value, frozen=True):
    rulesets: tuple[RulesetSummary, ...]


class Health(Value, frozen=True):
    alive: bool


class Readiness(Value, frozen=True):
    redis: bool
    workers: int


class RateLimit(Value, frozen=True):
    """At most `requests` in `seconds`, for each `address` or each `token`."""

    name: str
    requests: int
    seconds: int
    per: str


class Limits(Value, frozen=True, kw_only=True):
    """This server's limits. Lengths are in characters. `rates` is empty when rate limits are off."""

    body_bytes: int
    name_length: int
    message_length: int
    story_length: int
    messages_per_game: int
    events_per_game: int
    events_per_page: int
    watchers_per_game: int
    streams_per_token: int
    streams_per_process: int
    wait_seconds: int
    turn_seconds: int
    idle_seconds: int
    game_lifetime_seconds: int
    deck_lifetime_seconds: int
    idempotency_key_length: int
    idempotency_keys_kept: int
    idempotency_seconds: int
    deck: DeckLimits
    rates: tuple[RateLimit, ...]
