"""Plays for bots, and for people whose clock has run out."""

import asyncio
import logging
import re
import secrets
import time
from functools import partial

from crenel.bots.levels.registry import LEVELS, make_bot
from crenel.bots.turn import Turn
from crenel.core.errors import BadSetup
from crenel.core.game import Game
from crenel.core.state import State
from crenel.server.errors import Refused
from crenel.server.live.cache import TableCache
from crenel.server.live.demand import Demand
from crenel.server.live.heartbeat import Heartbeat
from crenel.server.settings import Settings
from crenel.server.tables.leaving import STAND_IN, lose_on_time
from crenel.server.tables.moving import Mover, PlayedMoves, play_moves
from crenel.server.tables.presence import NOBODY
from crenel.server.tables.replay import ReplayedTable
from crenel.server.tables.table import Entry, Table, ends_turn
from crenel.server.workers import jobs
from crenel.server.workers.fair_queue import Share
from crenel.server.workers.pool import LOW, JobFailed, WorkerPool
from crenel.util.quoting import unknown

log = logging.getLogger("crenel")
WITH_BUDGET = re.compile(r"([a-z]+):[a-z]+=[0-9]{1,7}")
RETRY_SECONDS = 1
NAP_SECONDS = 30
# These have workers of their own, so that they never wait behind a search.
QUICK_BOTS = ("random", STAND_IN)


class BotTurns:
    """The process that stores a change sees to what falls due after it.

    Should that process die, another's sweep finds the table overdue. If two then play the same
    turn, the log's key keeps one.
    """

    def __init__(self, cache: TableCache, heartbeat: Heartbeat, settings: Settings) -> None:
        self._cache, self._heartbeat = cache, heartbeat
        self._settings = settings
        self._quick_workers = WorkerPool(max(1, settings.jobs // 2))
        prepare = partial(jobs.prepare_to_search, list(settings.bots.values()))
        self._workers = WorkerPool(settings.jobs, prepare, LOW)
        self.demand = Demand()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._plans: dict[str, tuple[int, float | None, str | None]] = {}
        self._hopeless: set[str] = set()  # so that each sweep does not try them again
        self.names = list(dict.fromkeys([*LEVELS, *settings.bots]))
        cache.listeners.append(self._changed)

    def checked_name(self, name: str, game: Game) -> str:
        """A bot on offer, perhaps with a budget. No name from a request is ever imported."""
        budgeted = WITH_BUDGET.fullmatch(name)
        if budgeted and budgeted[1] in LEVELS:
            make_bot(name, game, 0)
        elif name not in self.names:
            raise BadSetup(unknown("bot", name, self.names))
        return name

    def wake(self, table_id: str, at: float = 0) -> None:
        """Sees to the table's next turn, unless that is in hand."""
        if table_id not in self._tasks and table_id not in self._hopeless:
            task = self._tasks[table_id] = asyncio.create_task(self._attend(table_id, at))
            task.add_done_callback(lambda _: self._forget(table_id, task))

    def note_request(self, table: Table, holder: str | None, client: str) -> None:
        """Someone has come to the table, so a turn that is waiting for a worker may move up."""
        self.demand.note(table, holder, client)
        if table.bot_to_move:
            for workers in (self._quick_workers, self._workers):
                workers.queue.reassign(table.id, self._share(table))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._quick_workers.close()
        self._workers.close()

    def _share(self, table: Table) -> Share:
        live = self._cache.tables.get(table.id)
        return self.demand.share(table, live.presence if live else NOBODY)

    def _forget(self, table_id: str, task: asyncio.Task[None]) -> None:
        if self._tasks.get(table_id) is task:
            del self._tasks[table_id]
            self._plans.pop(table_id, None)

    def _changed(self, table: Table, ours: bool) -> None:
        self._hopeless.discard(table.id)
        task = self._tasks.get(table.id)
        if task and self._plans.get(table.id) != _plan(table):
            ours |= table.id not in self._plans  # a sweep had woken it
            self._forget(table.id, task)
            task.cancel()
        due_at = table.due_at
        # Every process that knows of a clock keeps it, as that costs nothing until it runs out.
        if due_at is not None and (ours or not table.bot_to_move):
            self.wake(table.id, due_at)
            self._plans[table.id] = _plan(table)

    async def _attend(self, table_id: str, at: float) -> None:
        await _sleep_until(at)
        while True:
            try:
                await self._play_turn(table_id)
                return
            except Refused as refused:
                if refused.status != 503:
                    break
            except Exception:
                log.exception("table %s: a bot's turn could not be played", table_id)
                break
            await asyncio.sleep(RETRY_SECONDS)
        self._hopeless.add(table_id)

    async def _play_turn(self, table_id: str) -> None:
        # Shielded, since the change that these bring to light cancels this task.
        now = (await asyncio.shield(self._cache.read(table_id))).now
        table = now.table
        if table.due_at is None or now.progress is None:
            return
        self._plans[table_id] = _plan(table)
        if not table.bot_to_move:
            await _sleep_until(table.due_at)
            # If an outage ran the clock out, this adds an entry, which the turn then loses to.
            await self._heartbeat.beat(only_if_late=True)
        made, failed = await self._think(table, now.progress.state)
        by: Mover = "clock" if not table.bot_to_move else "stand_in" if failed else "bot"
        pause = self._settings.bot_pause
        await asyncio.sleep(min(pause, table.moved_at + pause - time.time()))

        def decide(latest: ReplayedTable) -> list[Entry]:
            if _plan(latest.table) != _plan(table):
                return []
            return (by == "clock" and lose_on_time(latest)) or made.entries(by)

        await asyncio.shield(self._cache.change(table_id, decide))

    async def _think(self, table: Table, state: State) -> tuple[PlayedMoves, bool]:
        """A whole turn, and whether the bot failed in it."""
        name, seat, players = table.bot_to_move or STAND_IN, state.seat, state.game.players
        assert seat is not None
        turn, reveals = PlayedMoves(seat, [], False, state), False
        thinkers = list(dict.fromkeys([name, STAND_IN]))
        seconds = self._settings.limits.bot_seconds
        while not ends_turn(players, seat, turn.state.seat, reveals):
            part, used = await self._part_of_turn(table, thinkers, turn.state, seat, seconds)
            seconds, reveals = seconds - used, part.reveals
            turn = PlayedMoves(seat, turn.texts + part.texts, turn.reveals or reveals, part.state)
        return turn, name not in thinkers

    async def _part_of_turn(
        self, table: Table, thinkers: list[str], state: State, seat: int, seconds: float
    ) -> tuple[PlayedMoves, float]:
        """The first thinker's next moves, and the time they took. One that fails is struck off."""
        limits = self._settings.limits
        patience = limits.bot_seconds + limits.bot_hang_seconds
        while thinkers:
            name = thinkers[0]
            workers = self._quick_workers if name in QUICK_BOTS else self._workers
            task = (name, self._settings.bots.get(name), Turn(state), secrets.randbits(64), seconds)
            try:
                texts, used = await workers.run(
                    patience, jobs.think, *task, share=self._share(table), label=table.id
                )
                return play_moves(state, seat, texts, may_reveal=True), used
            except (JobFailed, Refused) as error:
                log.warning("the bot %s failed, and is stood in for: %s", name, error)
                del thinkers[0]
        text = state.move_text(secrets.choice(state.legal_moves()))
        return play_moves(state, seat, [text], may_reveal=True), 0


async def _sleep_until(at: float) -> None:
    # In short naps, since the loop's own clock stands still while a laptop is shut.
    while (left := at - time.time()) > 0:
        await asyncio.sleep(min(left, NAP_SECONDS))


def _plan(table: Table) -> tuple[int, float | None, str | None]:
    """A turn that was thought out for one plan is of no use for another."""
    return table.version, table.due_at, table.bot_to_move
