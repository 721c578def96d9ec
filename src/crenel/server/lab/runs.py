"""The Lab page's playtests: one at a time, in a process of its own, for a limited time.

They are kept in the database, so any server process can show or stop one.
"""

import asyncio
import json
import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import cast

from crenel.server import answers
from crenel.server.errors import Refused, over_limit
from crenel.server.idempotency import RequestKey
from crenel.server.lab import jobs, scratch
from crenel.server.lab.owners import Designer
from crenel.server.storage import runs
from crenel.server.storage.runs import SILENCE_SECONDS, Run
from crenel.server.storage.store import Store
from crenel.server.workers.pool import LOWEST, JobFailed, JobHung, WorkerPool
from crenel.util.json_data import JsonObject

log = logging.getLogger("crenel")
PROGRESS_SECONDS = 0.5
INTERRUPTED = {"error": "interrupted", "message": "the server stopped during this playtest"}


class PlaytestRunner:
    def __init__(self, store: Store, seconds: float) -> None:
        self._store, self._seconds = store, seconds
        self._starting = asyncio.Lock()
        self._playing: dict[str, Path] = {}  # the run that has the worker, and its folder
        self._tasks: set[asyncio.Task[None]] = set()
        self._worker = _new_worker()

    async def clear_abandoned(self) -> None:
        for run_id in await asyncio.to_thread(scratch.clear_abandoned):
            await self._store.query(runs.change, run_id, status="interrupted")

    async def latest(self, game: str, who: Designer) -> list[answers.Run]:
        return [_shown(run, who) for run in await self._store.query(runs.latest, game)]

    async def shown(self, run_id: str, who: Designer) -> answers.Run:
        return _shown(await self._found(run_id), who)

    async def file(self, run_id: str, name: str) -> bytes:
        await self._found(run_id)
        if (content := await self._store.query(runs.file, run_id, name)) is None:
            raise Refused(404, "not_found", "the run has no such file")
        return content

    async def start(
        self, asked: jobs.Playtest, who: Designer, key: RequestKey | None
    ) -> answers.Run:
        run_id = (key.derive("run") if key else secrets.token_urlsafe())[:12]
        plan = {name: getattr(asked, name) for name in ("kind", "name", "bot", "games")}
        run = Run(
            id=run_id,
            game=asked.setup.game,
            owner=who.owner,
            client=who.client,
            fingerprint=key.receipt[1] if key else "",
            started_at=time.time(),
            seen_at=time.time(),
            plan=json.dumps({"players": asked.setup.players, **plan}),
        )
        async with self._starting:
            if key and (repeated := await self._store.query(runs.one, run_id)):
                key.check(repeated.fingerprint)
                return _shown(repeated, who)
            if not await self._store.query(runs.begin, run):
                raise Refused(409, "lab_busy", "another playtest is running; stop it or wait")
            self._tasks.add(task := asyncio.create_task(self._play(run, asked)))
            task.add_done_callback(self._tasks.discard)
        return _shown(run, who)

    async def stop(self, run_id: str, who: Designer) -> answers.Run:
        who.check_may_change((await self._found(run_id)).owner, "playtest")
        await self._store.query(runs.change, run_id, status="stopped")
        self._halt(run_id)
        return await self.shown(run_id, who)

    async def close(self) -> None:
        for run_id in list(self._playing):
            with suppress(Refused):
                await self._store.query(runs.change, run_id, status="interrupted")
            self._halt(run_id)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=5)
        self._worker.close()

    async def _found(self, run_id: str) -> Run:
        if run := await self._store.query(runs.one, run_id):
            return run
        raise Refused(404, "no_such_run", "there is no such run; later ones may have replaced it")

    def _halt(self, run_id: str) -> None:
        if folder := self._playing.pop(run_id, None):
            # One game of a slow bot may take minutes, so the process is ended. The file stops
            # one that was only just starting.
            with suppress(OSError):
                (folder / jobs.STOP_FILE).touch()
            self._worker.close()
            self._worker = _new_worker()

    async def _play(self, run: Run, asked: jobs.Playtest) -> None:
        for stopped_elsewhere in list(self._playing):
            self._halt(stopped_elsewhere)
        try:
            with scratch.folder_for(run.id) as folder:
                result = await self._followed(run.id, asked, folder)
                files = await asyncio.to_thread(jobs.files_made, folder) if result else {}
        except OSError as error:
            result, files = _failure(error), {}
        status = "failed" if "fault" in result else "done"
        # A report is worth waiting for a database that is away, for as long as the run is shown.
        for _ in range(SILENCE_SECONDS if result else 0):
            with suppress(Refused):
                await self._store.query(runs.end, run, status, json.dumps(result), files)
                return
            await asyncio.sleep(1)

    async def _followed(self, run_id: str, asked: jobs.Playtest, folder: Path) -> JsonObject:
        """The findings or the fault; nothing if it was stopped."""
        self._playing[run_id] = folder
        job = asyncio.create_task(self._worker.run(self._seconds, jobs.playtest, asked, folder))
        while not (await asyncio.wait([job], timeout=PROGRESS_SECONDS))[0]:
            with suppress(Refused):
                progress = jobs.progress_in(folder)
                if not await self._store.query(runs.change, run_id, progress=progress):
                    self._halt(run_id)
        if self._playing.pop(run_id, None) is None:
            await asyncio.gather(job, return_exceptions=True)
            return {}
        try:
            return job.result() or {}
        except JobHung:
            what = "that takes too long, so ask for fewer games or use `crenel lab`"
            return {"fault": over_limit(422, "lab_seconds", self._seconds, what).body}
        except Refused as refused:
            return {"fault": refused.body}
        except JobFailed as failure:
            return _failure(failure)


def _new_worker() -> WorkerPool:
    return WorkerPool(1, niceness=LOWEST)


def _failure(error: Exception) -> JsonObject:
    log.error("A playtest failed: %s", error)
    message = "the playtest has a fault, which the server's log describes"
    return {"fault": {"error": "internal", "message": message}}


def _shown(run: Run, who: Designer) -> answers.Run:
    interrupted = run.status == "interrupted"
    shown = {
        "id": run.id,
        "game": run.game,
        **json.loads(run.plan),
        "started_at": run.started_at,
        "status": "failed" if interrupted else run.status,
        "progress": 1 if run.status == "done" else run.progress,
        "yours": who.may_change(run.owner),
        "findings": [],
        "translations": {},
        "fault": INTERRUPTED if interrupted else None,
        **json.loads(run.result),
    }
    return cast(answers.Run, shown)
