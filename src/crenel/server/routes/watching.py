"""Who may look at a table at which they have no seat: anyone, unless it is today's castle."""

from crenel.server.errors import Refused
from crenel.server.routes.services import Services
from crenel.server.storage.club import daily
from crenel.server.storage.club.devices import Identity
from crenel.server.tables import days
from crenel.server.tables.table import Table


async def check_may_watch(services: Services, table: Table, player: Identity | None) -> None:
    day = table.stakes.daily
    if day is None or days.is_over(day):
        return
    if player is None or not await services.store.query(daily.has_finished, day, player.id):
        raise Refused(403, "daily_secret", "today's castles are secret until you finish your own")
