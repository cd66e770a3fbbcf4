"""The application as gunicorn loads it, with the chores of an API process."""

import gc
import logging
from contextlib import suppress

import gevent
from flask import Flask

from dreamtable.logs import configure_logs
from dreamtable.refusals import Unavailable
from dreamtable.settings import Settings
from dreamtable_api.app import create_app
from dreamtable_api.service import Service


def application() -> Flask:
    settings = Settings.from_environment()
    configure_logs(settings.log_level)
    app = create_app(settings)
    service: Service = app.extensions["dreamtable"]
    gevent.spawn(service.hub.run)
    gevent.spawn(_report, service)
    # A full collection stops every request. What exists by now stays for good, and requests leave few cycles.
    gc.freeze()
    gc.set_threshold(20_000)
    logging.getLogger(__name__).info("The API is ready.")
    return app


def _report(service: Service) -> None:
    while True:
        gevent.sleep(1)
        with suppress(Unavailable):
            service.store.telemetry.flush()
            service.store.telemetry.report_streams(service.streams.count)
