"""All that a running server has, for its routes to use."""

from collections import Counter
from functools import partial

import sqlalchemy as sa
from starlette.requests import HTTPConnection

from crenel.server.addresses import Addresses
from crenel.server.api.rates import Allowance
from crenel.server.coach.desk import Desk
from crenel.server.coach.jobs import prepare_to_review
from crenel.server.jobs import prepare_to_search
from crenel.server.settings import Settings
from crenel.server.storage.store import Store
from crenel.server.tables.bot_turns import BotTurns
from crenel.server.tables.hall import Hall
from crenel.server.tables.keeper import Keeper
from crenel.server.workers import Workers
from crenel.server.workshop.workshop import Workshop

# What a request counts as, if it costs the server much more than a move does.
HEAVY = 5


class Services:
    def __init__(self, settings: Settings, addresses: Addresses, engine: sa.Engine) -> None:
        limits = self.limits = settings.limits
        self.addresses = addresses
        self.store = Store(engine, limits.database_seconds)
        self.hall = Hall(self.store, limits.cached_tables)
        self.bots = BotTurns(self.hall, settings)
        self.keeper = Keeper(self.hall, self.bots, limits)
        # Apart from the bots' workers, so that a tutorial never waits behind a search.
        self.workers = Workers(max(1, settings.jobs // 2))
        self.requests = Allowance(
            "requests_per_minute", limits.requests_per_minute, 60, "too many requests"
        )
        self.new_tables = Allowance(
            "tables_per_hour", limits.tables_per_hour, 3600, "too many new tables"
        )
        self.workshop = Workshop(settings, self.store)
        # Each has workers of its own, so that no bot or hint ever waits behind a review.
        hints = Allowance("hints_per_minute", limits.hints_per_minute, 60, "too many hints")
        slices = Allowance("slices_per_minute", limits.slices_per_minute, 60, "too much to review")
        size, seconds = max(1, settings.jobs // 2), limits.work_seconds
        self.hints = Desk(size, partial(prepare_to_search, []), hints, seconds)
        self.reviews = Desk(size, prepare_to_review, slices, seconds)
        self.sockets: Counter[str] = Counter()
        self.socket_count = 0

    def close(self) -> None:
        self.keeper.close()
        self.bots.close()
        self.workers.close()
        self.hints.close()
        self.reviews.close()
        self.workshop.close()
        self.store.close()

    def base_url(self, connection: HTTPConnection) -> str:
        """Where links should point: at an address that friends can reach, if there is one."""
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return self.addresses.share_url or f"{scheme}://{connection.headers['host']}"


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
