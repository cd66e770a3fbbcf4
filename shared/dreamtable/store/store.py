"""The parts of the store, put together."""

from dreamtable.settings import SettingError, Settings
from dreamtable.store.database import Database
from dreamtable.store.decks import DeckStore
from dreamtable.store.due import DueIndex, is_urgent
from dreamtable.store.games import GameStore
from dreamtable.store.jobs import Jobs
from dreamtable.store.rates import RateLimiter
from dreamtable.store.receipts import LooseReceipts
from dreamtable.store.shared_connection import SharedConnection
from dreamtable.store.telemetry import Telemetry
from dreamtable.table.changes import Change
from dreamtable.table.chores import has_chores
from dreamtable.table.game import AnyGame


class Store:
    def __init__(self, settings: Settings, *, wakes_ai: bool = True, under_gevent: bool = False) -> None:
        """The worker turns `wakes_ai` off, since it goes on with a game that it has just changed."""
        if settings.redis_url is None:
            raise SettingError("Set REDIS_URL, or use `dreamtable serve`, which starts a Redis of its own.")
        self._wakes_ai = wakes_ai
        self.database = Database(
            settings.redis_url, SharedConnection(settings.redis_url).send if under_gevent else None
        )
        self.jobs = Jobs(settings.queue_url or settings.redis_url)
        self.games = GameStore(self.database, self._after_commit)
        self.decks = DeckStore(self.database)
        self.due = DueIndex(self.database)
        self.receipts = LooseReceipts(self.database)
        self.rates = RateLimiter(self.database, settings.rates)
        self.telemetry = Telemetry(self.database)

    def wake_ai(self, game: AnyGame) -> None:
        if has_chores(game):
            self.jobs.look_at_game(game.id, is_urgent(game))

    def _after_commit(self, before: AnyGame, change: Change) -> None:
        game = change.state
        if before.version == 0:
            self.telemetry.count("games", game.setup.ruleset, "created")
        if game.status != before.status:
            self.telemetry.count("games", game.setup.ruleset, "finished" if game.finished else "started")
        if self._wakes_ai:
            self.wake_ai(game)
