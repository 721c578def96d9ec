"""Sends the notifications that have fallen due, if they are still true and still needed."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from importlib import import_module

from crenel.server.answers.push import Notification
from crenel.server.errors import Refused
from crenel.server.live.cache import TableCache
from crenel.server.push import keys
from crenel.server.repeater import Repeater
from crenel.server.settings import Limits
from crenel.server.storage import presence, push_queue, reading
from crenel.server.storage.club import subscriptions
from crenel.server.storage.club.subscriptions import Subscription
from crenel.server.storage.push_queue import Push
from crenel.server.tables.presence import NOBODY
from crenel.server.tables.table import Table
from crenel.server.wording import Words

log = logging.getLogger("crenel")
BATCH, TRIES = 50, 4
# How long a service keeps a notification for a device that is off, unless a clock makes it less.
LIFETIME = 7 * 24 * 3600


class PushSender:
    def __init__(self, cache: TableCache, limits: Limits) -> None:
        self._cache, self._store, self._limits = cache, cache.store, limits
        self._key: keys.SigningKey | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.sweep = Repeater(self._sweep, limits.sweep_seconds)

    def close(self) -> None:
        self.sweep.close()
        for task in self._tasks:
            task.cancel()

    async def key(self) -> keys.SigningKey:
        if self._key is None:
            pem = await self._store.query(subscriptions.signing_key, keys.new_pem)
            self._key = keys.SigningKey(pem)
        return self._key

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):  # the store has logged that it is away
            log.error("a notification failed", exc_info=error)

    async def _sweep(self) -> None:
        before, lease = time.time() - self._limits.push_delay, 3 * self._limits.push_seconds
        if claimed := await self._store.query(push_queue.claim, before, lease, BATCH):
            await self._start_sending(claimed)
        if len(claimed) == BATCH:
            self.sweep.hurry()

    async def _start_sending(self, claimed: list[Push]) -> None:
        store, ids = self._store, {push.table_id for push in claimed}
        await asyncio.to_thread(import_module, "crenel.server.push.posting")
        devices = await store.query(subscriptions.reachable, [push.device for push in claimed])
        tables = await store.query(reading.outlines, ids)
        elsewhere = await store.query(presence.at_other_servers, store.server, ids)
        for push in claimed:
            game, table = tables.get(push.table_id, ("", None))
            player, to = devices.get(push.device, ("", None))
            live = self._cache.tables.get(push.table_id)
            present = elsewhere.get(push.table_id, NOBODY).plus(live.here if live else NOBODY)
            holder = table.holder_for(player) if table else None
            needed = holder and holder not in present.holders and push.tries <= TRIES
            if needed and table and to and (told := _notification(push, game, table, holder, to)):
                self.spawn(self._send(push, to, told, min(table.clock or LIFETIME, LIFETIME)))
            else:
                await store.query(push_queue.remove, push)

    async def _send(self, push: Push, to: Subscription, told: Notification, lifetime: int) -> None:
        from crenel.server.push.posting import Verdict, post

        verdict = await post(await self.key(), to, told, lifetime, self._limits.push_seconds)
        if verdict is Verdict.GONE:
            await self._store.query(subscriptions.remove, to.device, to.endpoint)
        if verdict is not Verdict.TRY_AGAIN:
            await self._store.query(push_queue.remove, push)


def _notification(
    push: Push, game: str, table: Table, holder: str | None, to: Subscription
) -> Notification | None:
    own = table.seats_of(holder)
    playing = [number for number in own if not table.seats[number].bot]
    has_turn = table.to_move in playing
    if table.status != "playing" or not playing or not (has_turn or push.is_start):
        return None
    words = Words("ja" if to.language == "ja" else "en")
    start = "notification.round" if table.stakes.tournament else "notification.started"
    rivals = words.names(table, (n for n in range(len(table.seats)) if n not in own))
    return {
        "title": words("prompt.your_turn" if has_turn else start),
        "body": words("notification.table", game=words(f"{game}.title"), rivals=rivals),
        "path": f"/t/{table.id}",
        "version": 0 if push.is_start else push.version,
        "language": to.language,
    }
