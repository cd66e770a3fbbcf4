"""The Flask application."""

from flask import Flask
from flask_smorest import Api
from werkzeug.exceptions import HTTPException

from dreamtable.settings import Settings
from dreamtable.store.store import Store
from dreamtable_api.contract.document import describe
from dreamtable_api.envelope import Envelope
from dreamtable_api.hub import Hub
from dreamtable_api.problems import answer_error
from dreamtable_api.routes import decks, events, games, moves, pages, pictures, seats, status
from dreamtable_api.service import Service
from dreamtable_api.streams import Streams


def create_app(settings: Settings) -> Flask:
    """Touches no Redis yet. Streams and long polls work only under `dreamtable api`, which runs the hub."""
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    store = Store(settings, under_gevent=True)
    hub = Hub(store.database)
    app.extensions["dreamtable"] = Service(settings, store, hub, Streams(store.games, hub))

    api: Api = describe(app)
    for routes in (games, seats, moves, events, decks, pictures, status):
        api.register_blueprint(routes.blueprint)
    app.extensions["dreamtable.spec"] = api.spec
    app.register_blueprint(pages.blueprint)
    for kind in (Exception, HTTPException):  # the second takes the place of flask-smorest's own handler
        app.register_error_handler(kind, answer_error)
    app.wsgi_app = Envelope(app.wsgi_app, settings, store.telemetry)  # type: ignore[method-assign]
    return app
