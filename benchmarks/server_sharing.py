"""What one visitor's heavy use costs another.

    python benchmarks/server_sharing.py [bots] [requests] [spectators]

Each case has a server of its own, on loopback, with the default pause of a bot's turn. The heavy
user and the person are told apart by `X-Forwarded-For`, as behind a proxy.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from statistics import median
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

import crenel

PATIENCE = 180
PERSON, HEAVY_USER = ({"x-forwarded-for": f"127.0.0.{n}"} for n in (2, 3))
UNLIMITED = ["requests_per_minute", "hints_per_minute", "slices_per_minute", "sockets_per_client"]


@dataclass(frozen=True)
class Table:
    id: str
    token: str | None


class Server:
    def __init__(self, folder: str, stack: ExitStack) -> None:
        self._folder, self._stack = folder, stack
        self._http = stack.enter_context(httpx.Client(timeout=PATIENCE, trust_env=False))
        self.start()
        stack.callback(self.stop)

    def start(self) -> None:
        limits = [word for name in UNLIMITED for word in ("--limit", f"{name}=1000000")]
        flags = ["--no-browser", "--port", "0", "--database", f"{self._folder}/db", *limits]
        command = [sys.executable, "-m", "crenel", "serve", *flags]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert self._process.stdout is not None
        port = int(self._process.stdout.readline().rpartition(b":")[2])
        self._place = f"127.0.0.1:{port}/api/v1"
        self.ask(PERSON, "/games")

    def stop(self) -> None:
        self._process.terminate()
        self._process.communicate()

    def ask(
        self, who: dict[str, str], path: str, body: object = None, token: str | None = None
    ) -> httpx.Response:
        headers = who | ({"authorization": f"Bearer {token}"} if token else {})
        method = "GET" if body is None else "POST"
        return self._http.request(method, f"http://{self._place}{path}", json=body, headers=headers)

    def at(self, who: dict[str, str], table: Table, path: str = "", body: object = None) -> Any:
        answer = self.ask(who, f"/tables/{table.id}{path}", body, table.token)
        return answer.raise_for_status().json()

    def create(self, who: dict[str, str], game: str, seats: list[str]) -> Table:
        body = {"game": game, "seats": seats, "hints": True}
        return Table(**self.ask(who, "/tables", body).raise_for_status().json())

    def watch(self, who: dict[str, str], table: Table) -> ClientConnection:
        url = f"ws://{self._place}/tables/{table.id}/live"
        opened = connect(url, additional_headers=who, proxy=None, max_queue=None, close_timeout=0)
        socket = self._stack.enter_context(opened)
        socket.send(json.dumps({"token": table.token}))
        return socket


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Server(folder, stack)


@dataclass(frozen=True)
class Crowd:
    label: str
    tables: int = 30
    watched: bool = False
    socket: bool = True
    rivals: int = 1
    restart: bool = False
    playtest: bool = False


CROWDS = [
    Crowd("No other tables", tables=0),
    Crowd("20 unwatched tables", tables=20),
    Crowd("30 unwatched tables"),
    Crowd("30 watched tables", watched=True),
    Crowd("30, the person on HTTP alone", socket=False),
    Crowd("30, three bots in a row", rivals=3),
    Crowd("30, just after a restart", restart=True),
    Crowd("30, and a playtest", playtest=True),
]


def waits_for_bots(crowd: Crowd, game: str, turns: int) -> str:
    """A wait runs from sending one's move until it is one's turn again."""
    with serving() as server:
        others = [
            server.create(HEAVY_USER, crenel.GAMES[n % len(crenel.GAMES)], ["hard"] * 4)
            for n in range(crowd.tables)
        ]
        for other in others if crowd.watched else ():
            server.watch(HEAVY_USER, other)
        if crowd.playtest:
            deck = server.ask({}, f"/games/{game}/components").json()
            run = {"kind": "report", "players": 4, "games": 10_000, "components": deck}
            server.ask({}, f"/lab/games/{game}/runs", run).raise_for_status()
        mine = server.create(PERSON, game, ["me", *["medium"] * crowd.rivals])
        if crowd.restart:
            server.stop()
            server.start()
        waits = _play(server, mine, turns, server.watch(PERSON, mine) if crowd.socket else None)
        moved = sum(server.at(HEAVY_USER, other)["version"] - 2 for other in others)
    return f"{median(waits):.1f} | {max(waits):.1f} | {len(waits)} | {moved}"


def _play(server: Server, mine: Table, turns: int, socket: ClientConnection | None) -> list[float]:
    waits: list[float] = []
    rng, table = random.Random(0), server.at(PERSON, mine)
    while len(waits) < turns and table["status"] == "playing":
        move = {"version": table["version"], "moves": [rng.choice(table["legal_moves"])]}
        begun, table = time.perf_counter(), server.at(PERSON, mine, "/moves", move)
        if table["legal_moves"]:
            continue
        while table["status"] == "playing" and not table["legal_moves"]:
            if socket:
                pushed = json.loads(socket.recv(PATIENCE))
                table = max(pushed, table, key=lambda each: each["revision"])
            else:
                time.sleep(0.1)
                table = server.at(PERSON, mine)
        waits.append(time.perf_counter() - begun)
    return waits


def bots(asked: argparse.Namespace) -> None:
    print("| Beside | Median wait, s | Longest, s | Waits | Turns at the other tables |")
    print("|---|--:|--:|--:|--:|")
    for crowd in CROWDS:
        if asked.only in crowd.label:
            print(
                f"| {crowd.label} | {waits_for_bots(crowd, asked.game, asked.turns)} |", flush=True
            )


def requests(asked: argparse.Namespace) -> None:
    print("| Beside 20 of the same | Answer | Wait, s | The 20 got |\n|---|--:|--:|---|")
    state = crenel.load(asked.game, 2).new(1)
    rng = random.Random(0)
    for _ in range(40):
        if state.seat is not None:
            state.play(rng.choice(state.legal_moves()))
    record = json.loads(crenel.Record.of(state).to_json())
    with serving() as server, ThreadPoolExecutor(20) as threads:
        table = server.create(PERSON, asked.game, ["me", "me"])
        version = server.at(PERSON, table)["version"]
        for label, path, body in [
            ("A slice of a review", "/records/review", {"record": record}),
            ("A hint", f"/tables/{table.id}/hint", {"version": version}),
            ("A position", f"/games/{asked.game}/position", record),
            ("Printables", "/games/ascension/printables", {"players": 2}),
        ]:
            flood = [
                threads.submit(server.ask, HEAVY_USER, path, body, table.token) for _ in range(20)
            ]
            time.sleep(0.2)
            begun = time.perf_counter()
            status = server.ask(PERSON, path, body, table.token).status_code
            wait = time.perf_counter() - begun
            got = Counter(each.result().status_code for each in flood)
            answers = ", ".join(f"{count} × {code}" for code, count in sorted(got.items()))
            print(f"| {label} | {status} | {wait:.1f} | {answers} |", flush=True)


def spectators(asked: argparse.Namespace) -> None:
    print("| Spectators | Apart, s | Sent, MB | For each, kB |\n|--:|--:|--:|--:|")
    for apart in asked.apart:
        for count in (100, 300):
            with serving() as server:
                table = Table(server.create(PERSON, asked.game, ["me", "me"]).id, None)
                sockets, sent = [], 0
                for _ in range(count):
                    sockets.append(server.watch(HEAVY_USER, table))
                    sent += len(sockets[-1].recv(PATIENCE, decode=False))
                    time.sleep(apart)
                time.sleep(2)
                sent += sum(map(_unread_bytes, sockets))
            print(
                f"| {count} | {apart:g} | {sent / 1e6:.1f} | {sent / count / 1e3:.1f} |", flush=True
            )


def _unread_bytes(socket: ClientConnection) -> int:
    socket.send('{"ping": 1}')
    messages = iter(lambda: socket.recv(PATIENCE, decode=False), b'{"pong":1}')
    return sum(map(len, messages))


def main() -> None:
    parts = {part.__name__: part for part in (bots, requests, spectators)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(parts), help="default: all")
    parser.add_argument("--game", choices=crenel.GAMES, default="ascension")
    parser.add_argument("--turns", type=int, default=10, help="the person's, in each case")
    parser.add_argument("--only", default="", help="the cases of `bots` with this in their label")
    parser.add_argument(
        "--apart", type=float, nargs="+", default=[0, 0.6], help="seconds between spectators"
    )
    asked = parser.parse_args()
    if unknown := set(asked.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in asked.parts:
        parts[name](asked)
        print()


if __name__ == "__main__":
    main()
