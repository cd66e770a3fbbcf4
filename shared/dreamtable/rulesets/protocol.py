"""The few verbs that every game has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from dreamtable.rulesets.values import Action, Decision, Deck, EventData, StateT, Step, Value

DeckT = TypeVar("DeckT", bound=Deck)
OptionsT = TypeVar("OptionsT", bound=Value)
ViewT = TypeVar("ViewT", bound=Value)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[DeckT, OptionsT, StateT, ViewT]):
    """Every state also has `turn`, which grows whenever an earlier decision would be out of date."""

    id: str
    title: str
    min_seats: int
    max_seats: int
    default_deck: str
    default_level: str

    deck_type: type[DeckT]
    options_type: type[OptionsT]
    state_type: type[StateT]
    view_type: type[ViewT]
    result_type: type[Value]
    action_types: tuple[type[Action], ...]
    event_types: tuple[type[EventData], ...]

    # (deck, options given, seats): fills in the defaults, or raises InvalidRequest.
    settle_options: Callable[[DeckT, Mapping[str, Any], int], OptionsT]
    # (deck, options, seats, human seats, secret seed)
    start: Callable[[DeckT, OptionsT, int, tuple[int, ...], bytes], Step[StateT]]
    # (deck, state, seat, action, an AI's reason): the action's type must be in `actions`. Raises IllegalMove.
    apply: Callable[[DeckT, StateT, int, Any, str | None], Step[StateT]]
    # (deck, state, seat or None for a watcher)
    view: Callable[[DeckT, StateT, int | None], ViewT]
    actions: Callable[[StateT, int], tuple[str, ...]]
    waiting_for: Callable[[StateT], tuple[int, ...]]
    # The seats that should move now if the AI plays them. Advisers are among them, though nobody waits for them.
    movers: Callable[[StateT], tuple[int, ...]]
    # (deck, state, the human seats from now on)
    reseat: Callable[[DeckT, StateT, tuple[int, ...]], Step[StateT]]
    # The seats for which `time_out` needs a decision.
    late_seats: Callable[[StateT], tuple[int, ...]]
    time_out: Callable[[DeckT, StateT, Mapping[int, Decision]], Step[StateT]]
    # (view, actions): a simple legal move, for when an AI player fails.
    fallback: Callable[[ViewT, Sequence[str]], Action]
    may_chat: Callable[[StateT, int], bool]
    # None until the game is over.
    result: Callable[[StateT], Value | None]
    # Each seat's share of the win in a finished game. A team wins or loses as one.
    win_shares: Callable[[StateT], tuple[float, ...]]


AnyRuleset = Ruleset[Any, Any, Any, Any]
