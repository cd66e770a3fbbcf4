"""`dreamtable worker`."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from dreamtable.store.store import Store
from dreamtable_cli.children import Child, dreamtable, stop_together
from dreamtable_cli.startup import load_settings


@click.command()
@click.option(
    "--only",
    type=click.Choice(["moves", "decks"]),
    help="Only make moves, or only score uploaded decks. By default it does both, in two processes.",
)
@click.option("--check", is_flag=True, help="Start nothing, and fail unless a worker on this host is alive.")
def worker(only: str | None, check: bool) -> None:
    """Run one AI worker. It needs REDIS_URL."""
    settings = load_settings(needs_redis=True)
    if check:
        if not Store(settings).telemetry.workers(on_this_host=True):
            raise click.ClickException("No AI worker on this host is alive.")
        return
    # The arrays are tiny, and idle threads would spin.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        from dreamtable_ai.worker import work_on_decks, work_on_moves

        if only == "decks":
            work_on_decks()
        elif only == "moves":
            work_on_moves()
        else:
            with _deck_worker():
                work_on_moves()


@contextmanager
def _deck_worker() -> Iterator[None]:
    stopping = threading.Event()

    def supervise() -> None:
        child = Child("deck worker", dreamtable("worker", "--only", "decks"))
        while not stopping.wait(0.5):
            child.keep_alive()
        stop_together(child)

    supervisor = threading.Thread(target=supervise, name="deck worker's keeper")
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
