"""`dreamtable api`."""

import os
import resource
import sys
from contextlib import suppress

import click

from dreamtable.limits import STREAMS_PER_PROCESS
from dreamtable_cli.startup import address_options, check_port, host_and_port, load_settings

_CONNECTIONS = 2 * STREAMS_PER_PROCESS


@click.command()
@address_options
@click.option("--processes", default=1, show_default=True, type=click.IntRange(1), help="One for each core is plenty.")
def api(host: str, port: int, processes: int) -> None:
    """Run the API alone. It needs REDIS_URL."""
    settings = load_settings(needs_redis=True)
    check_port(host, port)
    _allow_many_connections()
    options = {
        "bind": host_and_port(host, port),
        "workers": processes,
        "worker-class": "dreamtable_api.gunicorn_parts.DrainingWorker",
        "logger-class": "dreamtable_api.gunicorn_parts.JsonLogger",
        "log-level": settings.log_level,
        "worker-connections": _CONNECTIONS,
        "keep-alive": 75,  # longer than a proxy's usual 60 seconds, so that the proxy closes first
        "graceful-timeout": 10,
        "forwarded-allow-ips": "",
        "config": "python:dreamtable_api",  # which sets nothing, and keeps a stray gunicorn.conf.py out
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    # A fresh interpreter, since gevent must patch the standard library before anything has used it.
    gunicorn = [sys.executable, "-P", "-m", "gunicorn", "--no-control-socket", "--chdir=/", *flags]
    os.execv(sys.executable, [*gunicorn, "dreamtable_api.server:application()"])


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS + 1000 if hard == resource.RLIM_INFINITY else min(_CONNECTIONS + 1000, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
