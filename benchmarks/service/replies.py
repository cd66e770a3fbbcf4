"""From a human's move to the AI's reply on the stream, with many solo games and one worker."""

import asyncio
from pathlib import Path
from random import Random
from time import perf_counter

import aiohttp

from benchmarks.service.figures import cpu_seconds, spread
from benchmarks.service.tables import Table, connect
from tests.support.clients import any_move
from tests.support.servers import Api, Redis, Worker

_GAMES = 200
_PAUSE_SECONDS = 5
_SECONDS = 60
_AI = 1
_AI_MOVES = {"choice_made", "clues_played", "vote_cast"}


async def replies(folder: Path) -> None:
    with Redis(folder) as redis, Api(redis) as api, Worker(redis) as worker:
        async with connect(api.url) as http:
            parts, stop_at = (api, worker, redis), perf_counter() + _SECONDS
            before = [cpu_seconds(part) for part in parts]
            played = await asyncio.gather(*(_play(http, number, stop_at) for number in range(_GAMES)))
            moves = [wait for waits in played for wait in waits]
            costs = [1000 * (cpu_seconds(part) - was) / len(moves) for part, was in zip(parts, before, strict=True)]
    print(f"{_GAMES} solo games, half of each kind: {spread([wait for wait in moves if wait])}")
    print(
        "CPU for a human's move and all that follows: API {:.1f} ms, worker {:.1f} ms, Redis {:.1f} ms".format(*costs)
    )


async def _play(http: aiohttp.ClientSession, number: int, stop_at: float) -> list[float | None]:
    """The wait after each move, or None where the AI had nothing to reply."""
    rng, waits = Random(number), []
    move_at = perf_counter() + _PAUSE_SECONDS * rng.random()
    await asyncio.sleep(move_at - perf_counter())
    while move_at < stop_at:
        table = await Table.create(http, "ha", ruleset=("lets-dream", "rebel-girls")[number % 2])
        await table.wait_for_own_turn()
        async with table.stream(0) as events:
            while not table.is_over and (move_at := move_at + _PAUSE_SECONDS) < stop_at:
                await asyncio.sleep(move_at - perf_counter())
                move, began, wait = any_move(rng, table.view), perf_counter(), None
                await table.act(0, move)
                if _AI in table.view["waiting_for"]:
                    async for event in events:
                        is_move = event["type"] in _AI_MOVES or event["data"].get("cause") == "redraw"
                        if event["id"] > table.view["version"] and event["seat"] == _AI and is_move:
                            break
                    wait = perf_counter() - began
                waits.append(wait)
                await table.wait_for_own_turn()
    return waits
