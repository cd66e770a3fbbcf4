"""Redis memory for a finished two-seat game, as the AI plays it, stories and reasons included."""

from pathlib import Path
from statistics import fmean

from benchmarks.service.figures import cpu_seconds
from benchmarks.service.tables import Table, connect
from dreamtable.rulesets.registry import RULESETS
from dreamtable.store import keys
from tests.support.servers import Api, Redis, Worker

_GAMES = 100


async def storage(folder: Path) -> None:
    with Redis(folder) as redis, Api(redis) as api, Worker(redis) as worker:
        async with connect(api.url) as http:
            for ruleset in RULESETS:
                sizes, events, before = [], [], cpu_seconds(worker)
                for table in [await Table.create(http, "aa", ruleset=ruleset) for _ in range(_GAMES)]:
                    while not table.is_over:
                        await table.refresh(f"?after={table.view['version']}&wait=10")
                    game = table.view["id"]
                    lasting = (keys.game(game), keys.log(game), keys.join_code(table.view["join_code"]))
                    sizes.append(sum(redis.client.memory_usage(key, samples=0) for key in lasting) / 1000)
                    events.append(table.view["version"])
                cost = 1000 * (cpu_seconds(worker) - before) / _GAMES
                print(
                    f"{ruleset}: mean {fmean(sizes):.1f} KB, largest {max(sizes):.1f} KB of {_GAMES} games;"
                    f" {fmean(events):.0f} events and {cost:.0f} ms of the worker's CPU a game"
                )
