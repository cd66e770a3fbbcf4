"""Whether a move costs more in a full store or a long game. The two sides take turns, move by move."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from time import perf_counter

import aiohttp

from benchmarks.service.tables import Table, connect
from dreamtable.limits import EVENTS_PER_GAME
from tests.support.servers import Api, Redis

Move = Callable[[], Awaitable[None]]

_STORED_GAMES = 100_000
_MOVES = 28  # in a game of Let's Dream for two
_VOTES = 800


async def growth(folder: Path) -> None:
    # Without the wait for the disk, which is the same on both sides and would hide a difference.
    quick = ("--appendfsync", "no")
    with Redis(folder / "a", *quick) as empty, Redis(folder / "b", *quick) as full, Api(empty) as a, Api(full) as b:
        async with connect(a.url) as to_empty, connect(b.url) as to_full:
            short, long = [await _voter(to_empty) for _ in range(2)]
            for _ in range(EVENTS_PER_GAME - 2 * _VOTES):
                await long()
            _report(
                f"a vote after {EVENTS_PER_GAME - 2 * _VOTES} events", [await _pair(short, long) for _ in range(_VOTES)]
            )

            await asyncio.gather(*(_fill(to_full, _STORED_GAMES // 20) for _ in range(20)))
            pairs = []
            for _ in range(60):
                tables = [await Table.create(http, turn_seconds=86400) for http in (to_empty, to_full)]
                pairs += [await _pair(*(table.buy_or_pass for table in tables)) for _ in range(_MOVES)]
            _report(f"a move among {_STORED_GAMES} stored games", pairs)
            on_empty = [first for first, _ in pairs]
            days = [(on_empty[n], on_empty[n + _MOVES - 4]) for n in range(len(pairs) - _MOVES + 4) if n % _MOVES < 4]
            _report("a move on the last day of Let's Dream, and on the first", days)


async def _voter(http: aiohttp.ClientSession) -> Move:
    """One of two guessers votes again and again, so that the round never ends."""
    table = await Table.create(http, "hhh", ruleset="rebel-girls", options={"first_master": 0})
    await table.act(0, {"type": "play_clues", "cards": []})
    return lambda: table.act(1, {"type": "guess", "woman": table.view["state"]["grid"][0]})


async def _fill(http: aiohttp.ClientSession, games: int) -> None:
    for _ in range(games):
        await Table.create(http, "ha", ruleset="rebel-girls", options={"first_master": 0}, turn_seconds=86400)


async def _pair(*moves: Move) -> tuple[float, ...]:
    waits = []
    for move in moves:
        began = perf_counter()
        await move()
        waits.append(perf_counter() - began)
    return tuple(waits)


def _report(title: str, pairs: list[tuple[float, ...]]) -> None:
    small, large = (1000 * median(side) for side in zip(*pairs, strict=True))
    print(f"{title}: median {large:.2f} ms against {small:.2f} ms, ratio {large / small:.2f}")
