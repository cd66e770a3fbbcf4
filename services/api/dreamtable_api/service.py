"""What the routes of one process share."""

from dataclasses import dataclass

from flask import current_app

from dreamtable.settings import Settings
from dreamtable.store.store import Store
from dreamtable_api.hub import Hub
from dreamtable_api.streams import Streams


@dataclass(frozen=True)
class Service:
    settings: Settings
    store: Store
    hub: Hub
    streams: Streams


def service() -> Service:
    found: Service = current_app.extensions["dreamtable"]
    return found
