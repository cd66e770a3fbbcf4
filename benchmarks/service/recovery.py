"""How soon the service answers after a part has failed, and after a start."""

import signal
from pathlib import Path
from time import perf_counter

from benchmarks.service.tables import Table, connect
from dreamtable.store.jobs import URGENT
from tests.support.servers import Api, Redis, Server, Worker

_TRIES = 5


async def recovery(folder: Path) -> None:
    with Redis(folder) as redis, Api(redis) as api:
        async with connect(api.url) as http:
            waits = []
            for _ in range(_TRIES):
                with Worker(redis) as worker:
                    worker.process.send_signal(signal.SIGSTOP)
                    table = await Table.create(http, "ha")
                    worker.kill()
                    redis.client.delete(f"rq:queue:{URGENT}")  # the job dies with the worker, had it not yet taken it
                    worker.start()
                    began = perf_counter()
                    await table.wait_for_own_turn()
                    waits.append(perf_counter() - began)
            print(f"an AI move whose worker died, after a worker is back: at most {max(waits):.1f} s of {_TRIES}")
            for title, failure in (("hangs", signal.SIGSTOP), ("is down", signal.SIGKILL)):
                redis.process.send_signal(failure)
                began = perf_counter()
                async with http.get(table.path) as response:
                    print(f"while Redis {title}: {response.status} after {1000 * (perf_counter() - began):.0f} ms")
    for title in ("first", "second"):
        began = perf_counter()
        with Server(folder / "serve"):
            print(f"`dreamtable serve`, {title} start: ready after {perf_counter() - began:.1f} s")
