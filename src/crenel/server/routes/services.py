"""All that a running server has, for its routes to use."""

from collections import Counter
from functools import partial

import sqlalchemy as sa
from starlette.requests import HTTPConnection

from crenel.server.addresses import Addresses
from crenel.server.club.pars import Pars
from crenel.server.club.service import ClubService
from crenel.server.lab.service import LabService
from crenel.server.live.bot_turns import BotTurns
from crenel.server.live.cache import TableCache
from crenel.server.live.heartbeat import Heartbeat
from crenel.server.live.pollers import Pollers
from crenel.server.live.sync import TableSync
from crenel.server.push.notifier import Notifier
from crenel.server.routes.rate_limits import RateLimiter
from crenel.server.settings import Settings
from crenel.server.storage.store import Store
from crenel.server.workers.jobs import prepare_to_search
from crenel.server.workers.pool import LOW, LOWEST, WorkerPool, WorkQueue

# What a request counts as, if it costs the server much more than a move does.
HEAVY = 5
PRINT_COST = 100 * HEAVY
# How many jobs may be in hand, divided between the clients that ask. Searches count by the worker.
SEARCHES_WAITING, POSITIONS_WAITING, PRINTS_WAITING = 8, 100, 4
PICTURES_WAITING = 8


class Services:
    def __init__(self, settings: Settings, addresses: Addresses, engine: sa.Engine) -> None:
        limits = self.limits = settings.limits
        self.addresses = addresses
        self.store = Store(engine, limits.database_seconds)
        self.cache = TableCache(self.store, limits.cached_tables)
        heartbeat = Heartbeat(self.store)
        self.bots = BotTurns(self.cache, heartbeat, settings)
        self.sync = TableSync(self.cache, self.bots, heartbeat, limits)
        self.notifier = Notifier(self.cache, limits)
        self.pollers = Pollers(self.sync, limits, self.notifier.lost)
        self.requests = RateLimiter(limits, "requests_per_minute", 60, "too many requests")
        self.new_tables = RateLimiter(limits, "tables_per_hour", 3600, "too many new tables")
        self.new_players = RateLimiter(limits, "players_per_hour", 3600, "too many new players")
        self.new_pictures = RateLimiter(limits, "pictures_per_hour", 3600, "too many pictures")
        self.sign_ins = RateLimiter(limits, "sign_ins_per_hour", 3600, "too many sign-ins")
        self.new_sheets = RateLimiter(limits, "sheets_per_hour", 3600, "too many new sheets")
        self.new_playtests = RateLimiter(limits, "playtests_per_hour", 3600, "too many playtests")
        self.club = ClubService(settings, self.store)
        self.sync.on_revocation = self.club.recheck.hurry
        self.club.tournaments.on_tables_changed = self.sync.adopt
        self.cache.listeners.append(self.club.tournaments.note_table)
        self.lab = LabService(settings, self.store)
        # Each kind of work has workers of its own, so that none waits behind a slower kind.
        size, prepare = max(1, settings.jobs // 2), partial(prepare_to_search, [])
        hints = RateLimiter(limits, "hints_per_minute", 60, "too many hints")
        slices = RateLimiter(limits, "slices_per_minute", 60, "too much to review")
        room = size * SEARCHES_WAITING
        self.hints = WorkQueue(WorkerPool(size, prepare, LOW), room, hints.spend, limits)
        self.reviews = WorkQueue(WorkerPool(size, prepare, LOWEST), room, slices.spend, limits)
        self.pars = Pars(self.store, self.reviews.workers)
        heavy = partial(self.requests.spend, cost=HEAVY - 1)
        self.positions = WorkQueue(WorkerPool(size), POSITIONS_WAITING, heavy, limits)
        printing = partial(self.requests.spend, cost=PRINT_COST)
        printer = WorkerPool(1, niceness=LOWEST)
        self.prints = WorkQueue(printer, PRINTS_WAITING, printing, limits, "print_seconds")
        self.pictures = WorkQueue(WorkerPool(1, niceness=LOW), PICTURES_WAITING, heavy, limits)
        self.figures = WorkQueue(printer, PRINTS_WAITING, heavy, limits, "figures_seconds")
        self.sockets: Counter[str] = Counter()
        self.socket_count = 0

    def close(self) -> None:
        self.sync.close()
        self.notifier.sender.close()
        self.club.close()
        self.bots.close()
        self.pars.close()
        for queue in (self.hints, self.reviews, self.positions, self.prints, self.pictures):
            queue.workers.close()
        self.store.close()

    def base_url(self, connection: HTTPConnection) -> str:
        """Where links should point: at an address that friends can reach, if there is one."""
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return self.addresses.share_url or f"{scheme}://{connection.headers['host']}"

    def is_https(self, connection: HTTPConnection) -> bool:
        """A tunnel may not say so, but the page's own origin does."""
        origin = connection.headers.get("origin", "")
        return connection.scope["scheme"] in ("https", "wss") or origin.startswith("https:")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
