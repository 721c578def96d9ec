"""How long a move takes to reach the rivals' sockets on a busy server. For Linux.

    python benchmarks/server_load.py

Two servers hold the same live tables: every game, three people each, at all stages of play. One
also stores few finished games and the other many. Each run loads the first, then the second, then
the second while search bots play at other tables. Moves are sent on a timetable, and timed from
when they were due until both rivals have the new table. All of it stays on loopback.
"""

import argparse
import asyncio
import gc
import json
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import uvloop
from server_stock import TOKENS, Script, copy, script
from websockets.asyncio.client import ClientConnection, connect

import crenel
from crenel import _compiled
from crenel.bots.levels.registry import LEVELS
from crenel.server.storage import admin
from crenel.server.storage.database import database_url, open_database

VERSION = re.compile(rb'"version":(\d+)')
SCRIPTS_A_GAME = 6
BOT_TABLES = 10
PATIENCE = 120
UNLIMITED = ["requests_per_minute", "tables_per_hour", "sockets_per_client"]


@dataclass
class Result:
    run: int
    load: str
    moves_a_second: float
    median_ms: float
    p99_ms: float
    worst_ms: float
    cpu_ms_a_move: float
    memory_mb: float
    steal_percent: float
    others_percent: float  # CPU used by anything but this benchmark and its servers


class Table:
    def __init__(self, table_id: str, played: Script) -> None:
        self.id = table_id
        self.moves = deque(played.rest)
        self.version = played.step.now.table.version
        self.seen = [0] * len(TOKENS)
        self.changed = asyncio.Event()
        self.turns = asyncio.Lock()

    async def listen(self, seat: int, socket: ClientConnection) -> None:
        while True:
            self.seen[seat] = version_in(await socket.recv(decode=False))
            self.changed.set()

    async def reaches(self, version: int, seats: list[int]) -> float:
        while any(self.seen[seat] < version for seat in seats):
            self.changed.clear()
            await self.changed.wait()
        return time.perf_counter()


def version_in(answer: bytes) -> int:
    """Found without parsing, so that this process takes little of the machine."""
    if found := VERSION.search(answer):
        return int(found[1])
    raise SystemExit(f"the server sent {answer[:300]!r}")


class Server:
    def __init__(self, pid: int, port: int, database: str, tables: list[Table]) -> None:
        self.pid, self.port, self.database = pid, port, database
        self.tables = deque(tables)
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        link = self._idle.pop() if self._idle else None
        reader, writer = link or await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body)
        head = f"POST /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}"
        writer.write(f"{head}\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", headers)[0]))
        if not headers.startswith(b"HTTP/1.1 2"):
            raise SystemExit(f"{path} was refused: {answer[:300]!r}")
        self._idle.append((reader, writer))
        return answer

    async def move(self, table: Table, due: float) -> float:
        async with table.turns:
            seat, text = table.moves.popleft()
            body = {"version": table.version, "moves": [text]}
            rivals = [other for other in range(len(TOKENS)) if other != seat]
            answer, arrived = await asyncio.gather(
                self.post(f"/tables/{table.id}/moves", body, TOKENS[seat]),
                table.reaches(table.version + 1, rivals),
            )
            table.version = version_in(answer)
        return arrived - due

    async def load(self, rate: int, seconds: float) -> list[float]:
        start, moves = time.perf_counter(), []
        for number in range(round(rate * seconds)):
            due = start + number / rate
            await asyncio.sleep(due - time.perf_counter())
            self.tables.rotate(-1)
            moves.append(asyncio.create_task(self.move(self.tables[0], due)))
        return sorted(await asyncio.wait_for(asyncio.gather(*moves), PATIENCE))

    def family(self) -> list[int]:
        """The server and its workers."""
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [self.pid, *(int(pid) for each in lists for pid in each.read_bytes().split())]


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_bytes().split()[1])
    return pages * resource.getpagesize() / 1e6


def machine_seconds() -> tuple[float, float, float]:
    """All, busy and stolen CPU time so far."""
    ticks = [int(each) for each in Path("/proc/stat").read_bytes().split()[1:9]]
    total, idle, stolen, a_second = sum(ticks), sum(ticks[3:5]), ticks[7], os.sysconf("SC_CLK_TCK")
    return total / a_second, (total - idle - stolen) / a_second, stolen / a_second


async def measure(server: Server, run: int, load: str, rate: int, seconds: float) -> Result:
    def readings() -> list[float]:
        ours = time.process_time() + sum(map(cpu_seconds, server.family()))
        return [time.perf_counter(), cpu_seconds(server.pid), ours, *machine_seconds()]

    before = readings()
    delays = await server.load(rate, seconds)
    wall, cpu, ours, total, busy, stolen = (b - a for a, b in zip(before, readings(), strict=True))
    result = Result(
        run,
        load,
        moves_a_second=len(delays) / wall,
        median_ms=1000 * delays[len(delays) // 2],
        p99_ms=1000 * delays[math.ceil(0.99 * len(delays)) - 1],
        worst_ms=1000 * delays[-1],
        cpu_ms_a_move=1000 * cpu / len(delays),
        memory_mb=sum(map(memory_mb, server.family())),
        steal_percent=100 * stolen / total,
        others_percent=max(0, 100 * (busy - ours) / total),
    )
    figures = "".join(f"{value:9.1f}" for value in list(asdict(result).values())[2:])
    print(f"{run:3} {load:30}{figures}", file=sys.stderr, flush=True)
    return result


@asynccontextmanager
async def serving(database: str, tables: list[Table]) -> AsyncIterator[Server]:
    limits = [word for name in UNLIMITED for word in ("--limit", f"{name}=100000000")]
    command = [sys.executable, "-m", "crenel", "serve", "--no-browser", "--port", "0", *limits]
    process = subprocess.Popen([*command, "--database", database], stdout=subprocess.PIPE)
    listeners: list[asyncio.Task[None]] = []
    try:
        assert process.stdout is not None
        port = int((await asyncio.to_thread(process.stdout.readline)).rpartition(b":")[2])
        door = asyncio.Semaphore(16)

        async def sit_down(table: Table) -> None:
            url = f"ws://127.0.0.1:{port}/api/v1/tables/{table.id}/live"
            async with door, asyncio.timeout(PATIENCE):
                for seat, token in enumerate(TOKENS):
                    socket = await connect(
                        url, proxy=None, compression=None, ping_interval=None, open_timeout=None
                    )
                    await socket.send(json.dumps({"token": token}))
                    listeners.append(asyncio.create_task(table.listen(seat, socket)))
                await table.reaches(table.version, list(range(len(TOKENS))))

        await asyncio.gather(*map(sit_down, tables))
        yield Server(process.pid, port, database, tables)
    finally:
        for listener in listeners:
            listener.cancel()
        process.kill()
        process.wait()


@asynccontextmanager
async def bots_playing(server: Server, games: list[str], bot: str) -> AsyncIterator[None]:
    ids = []
    for number in range(BOT_TABLES):
        body = {"game": games[number % len(games)], "seats": [bot] * len(TOKENS)}
        ids.append(json.loads(await server.post("/tables", body))["id"])
    yield
    with admin.connected(server.database) as connection:
        admin.delete(connection, ids)
    # Turns that were waiting for a worker are still thought out, which must not spoil the next run.
    busy, deadline = math.inf, time.monotonic() + PATIENCE
    while busy > 0.05 and time.monotonic() < deadline:
        before = sum(map(cpu_seconds, server.family()[1:]))
        await asyncio.sleep(0.5)
        busy = sum(map(cpu_seconds, server.family()[1:])) - before


def stocked(
    database: str, live: list[Script], old: Script, tables: int, stored: int
) -> list[Table]:
    engine = open_database(database_url(database), PATIENCE)
    copy(engine, old, stored)
    ids = [copy(engine, each, math.ceil(tables / len(live))) for each in live]
    engine.dispose()
    return [Table(ids[n % len(live)][n // len(live)], live[n % len(live)]) for n in range(tables)]


async def benchmark(asked: argparse.Namespace, folder: str) -> list[Result]:
    games = asked.game or list(crenel.GAMES)
    moves_left = math.ceil((2 * asked.runs + 1) * asked.seconds * asked.rate / asked.tables) + 1
    live = [
        script(game, 1 + stage * len(games) + number, stage / (SCRIPTS_A_GAME - 1), moves_left)
        for stage in range(SCRIPTS_A_GAME)
        for number, game in enumerate(games)
    ]
    old = min((script(game, 0, 1, 0) for game in games), key=lambda each: len(each.step.entries))
    databases = asked.databases or [f"{folder}/few.db", f"{folder}/many.db"]
    print(
        f"{asked.tables} tables, {asked.tables * len(TOKENS)} sockets, {os.cpu_count()} cores, "
        f"{'compiled' if _compiled.in_use() else 'not compiled'}; "
        f"a stored game has {len(old.step.entries)} entries",
        file=sys.stderr,
    )
    for database in databases:  # one at a time: Alembic keeps its state in globals
        open_database(database_url(database), PATIENCE).dispose()
    async with AsyncExitStack() as stack:

        async def start(database: str, stored: int) -> Server:
            tables = await asyncio.to_thread(stocked, database, live, old, asked.tables, stored)
            return await stack.enter_async_context(serving(database, tables))

        few, many = await asyncio.gather(*map(start, databases, asked.stored))
        os.sync()  # or writing out the stock would slow the first run's commits
        gc.collect()
        gc.disable()  # this process's own pauses would count as the server's
        for server in (few, many):
            await server.load(asked.rate, min(2, asked.seconds))
        headings = ["moves/s", "p50 ms", "p99 ms", "max ms", "CPU ms", "MB", "steal %", "others %"]
        print(f"run {'load':30}" + "".join(f"{each:>9}" for each in headings), file=sys.stderr)
        results, pace = [], (asked.rate, asked.seconds)
        names = [f"{stored:,} stored" for stored in asked.stored]
        for run in range(1, asked.runs + 1):
            results.append(await measure(few, run, names[0], *pace))
            results.append(await measure(many, run, names[1], *pace))
            async with bots_playing(many, games, asked.bot):
                results.append(await measure(many, run, f"{names[1]}, {asked.bot} bots", *pace))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=float, default=10, help="for each load in each run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--stored", type=int, nargs=2, default=[10_000, 100_000])
    parser.add_argument("--game", action="append", choices=crenel.GAMES, help="default: all")
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--databases", nargs=2, metavar="URL", help="two empty ones")
    asked = parser.parse_args()
    if asked.bot not in LEVELS:
        parser.error(f"--bot must be one of {', '.join(LEVELS)}")
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with tempfile.TemporaryDirectory(prefix="crenel-load-") as folder:
        results = uvloop.run(benchmark(asked, folder))
    noise = {
        run: sum(each.steal_percent + each.others_percent for each in results if each.run == run)
        for run in range(1, asked.runs + 1)
    }
    quietest = min(noise, key=noise.__getitem__)
    print(f"The quietest run was {quietest}.", file=sys.stderr)
    print(json.dumps({"quietest_run": quietest, "results": [asdict(each) for each in results]}))


if __name__ == "__main__":
    main()
