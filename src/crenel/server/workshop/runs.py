"""The Lab page's playtests: one at a time, in a process of its own, for a limited time."""

import asyncio
import contextlib
import logging
import secrets
import shutil
import tempfile
import time
from pathlib import Path

from crenel.core.json_data import JsonObject
from crenel.server.refused import Refused, over_limit
from crenel.server.workers import JobFailed, JobHung, Workers
from crenel.server.workshop import jobs

KEPT = 20
log = logging.getLogger(__name__)


class Run:
    def __init__(self, asked: jobs.Playtest) -> None:
        self.id = secrets.token_urlsafe(9)
        self.asked = asked
        self.folder = Path(tempfile.mkdtemp(prefix="crenel-lab-"))
        self.status = "running"
        self.result: JsonObject = {}
        self._started_at = time.time()

    def json(self) -> JsonObject:
        asked = self.asked
        return {
            "id": self.id,
            "game": asked.setup.game,
            "players": asked.setup.players,
            "kind": asked.kind,
            "name": asked.name,
            "bot": asked.bot,
            "games": asked.games,
            "started_at": self._started_at,
            "status": self.status,
            "progress": self._progress(),
            "findings": [],
            "fault": None,
            **self.result,
        }

    def file(self, name: str) -> Path:
        out = self.folder / "out"
        paths = out.rglob("*.*") if self.status == "done" else ()
        if path := {each.relative_to(out).as_posix(): each for each in paths}.get(name):
            return path
        raise Refused(404, "not_found", "the run has no such file")

    def _progress(self) -> float:
        if self.status == "done":
            return 1
        with contextlib.suppress(OSError, ValueError, IndexError):
            return float((self.folder / jobs.PROGRESS_FILE).read_bytes().split()[-1])
        return 0

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


class Runs:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._runs: dict[str, Run] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._worker = Workers(1)

    def latest(self, game: str) -> list[Run]:
        return [run for run in reversed(self._runs.values()) if run.asked.setup.game == game]

    def found(self, run_id: str) -> Run:
        if run := self._runs.get(run_id):
            return run
        raise Refused(404, "no_such_run", "there is no such run; a restart forgets them")

    def start(self, asked: jobs.Playtest) -> Run:
        if any(run.status == "running" for run in self._runs.values()):
            raise Refused(409, "lab_busy", "another playtest is running; stop it or wait")
        run = Run(asked)
        self._runs[run.id] = run
        if len(self._runs) > KEPT:
            self._runs.pop(next(iter(self._runs))).discard()
        self._tasks.add(task := asyncio.create_task(self._play(run, self._worker)))
        task.add_done_callback(self._tasks.discard)
        return run

    def stop(self, run: Run) -> None:
        if run.status == "running":
            run.status = "stopped"
            # One game of a slow bot may take minutes, so the process is ended. The file stops
            # one that was only just starting.
            (run.folder / jobs.STOP_FILE).touch()
            self._worker.close()
            self._worker = Workers(1)

    async def _play(self, run: Run, worker: Workers) -> None:
        if run.status != "running":
            return
        try:
            result = await worker.run(self._seconds, jobs.playtest, run.asked, run.folder)
        except JobHung:
            what = "that takes too long, so ask for fewer games or use `crenel lab`"
            result = {"fault": over_limit(422, "lab_seconds", self._seconds, what).body}
        except Refused as refused:
            result = {"fault": refused.body}
        except JobFailed as failure:
            if run.status == "running":
                log.error("A playtest failed: %s", failure)
            message = "the playtest has a fault, which the server's log describes"
            result = {"fault": {"error": "internal", "message": message}}
        if run.status == "running" and result:
            run.status, run.result = "failed" if "fault" in result else "done", result

    def close(self) -> None:
        for run in self._runs.values():
            self.stop(run)
            run.discard()
        self._worker.close()
