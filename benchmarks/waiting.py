"""How long a player waits for `hard`, a hint and a review. --write puts that into docs/bots.md.

On a real server, on loopback, one player follows the hints against three `hard` bots, and then has
the game reviewed. All of it is done compiled, and again uncompiled.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

import httpx
from columns import COLUMNS, Column
from doc_tables import write_cell
from websockets.sync.client import connect

from crenel import _compiled

PATIENCE = 60
UNLIMITED = ["requests_per_minute", "hints_per_minute", "slices_per_minute"]
TURN, HINT, REVIEW = "`hard`'s turn", "A hint", "A review"
BUILDS = ["compiled", "uncompiled"]


@contextmanager
def serving(pure: bool) -> Iterator[httpx.Client]:
    limits = [word for name in UNLIMITED for word in ("--limit", f"{name}=1000000")]
    flags = ["--no-browser", "--port", "0", "--bot-pause", "0", *limits]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "crenel", "serve", *flags, "--database", f"{folder}/db"]
        environment = os.environ | {"CRENEL_PURE": str(int(pure))}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().rpartition(b":")[2])
                url = f"http://127.0.0.1:{port}/api/v1"
                with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
                    yield client
            finally:
                server.terminate()


def waits(client: httpx.Client, column: Column) -> dict[str, list[float]]:
    """In seconds. A bot's turn lasts from one push of the table to the next."""

    def post(path: str, **body: object) -> Any:
        return client.post(path, json=body).raise_for_status().json()

    seats = ["me", "hard", "hard", "hard"]
    made = post("/tables", game=column.game, options=column.options, seats=seats, hints=True)
    client.headers["Authorization"] = f"Bearer {made['token']}"
    path = f"/tables/{made['id']}"
    found = defaultdict(list)
    with connect(f"{client.base_url.copy_with(scheme='ws')}{path[1:]}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": made["token"]}))
        table = json.loads(socket.recv(PATIENCE))
        while table["status"] != "over":
            version, mine, begun = table["version"], table["legal_moves"], time.perf_counter()
            if mine:
                best = post(f"{path}/hint", version=version)["turns"][0]
                found[HINT].append(time.perf_counter() - begun)
                post(f"{path}/moves", version=version, moves=[m["text"] for m in best["moves"]])
            while table["version"] == version:
                table = json.loads(socket.recv(PATIENCE))
            if not mine:
                found[TURN].append(time.perf_counter() - begun)
    record, start, begun = client.get(f"{path}/record").text, 0, time.perf_counter()
    while start is not None:
        start = post("/records/review", record=record, **{"from": start})["next"]
    return {**found, REVIEW: [time.perf_counter() - begun]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--columns", nargs="+", choices=COLUMNS, default=list(COLUMNS))
    parser.add_argument("--builds", nargs="+", choices=BUILDS, default=BUILDS)
    parser.add_argument("--write", action="store_true")
    chosen = parser.parse_args()
    if not _compiled.in_use():
        raise SystemExit("This needs a compiled install.")
    for build in chosen.builds:
        pure = build == "uncompiled"
        with serving(pure) as client:
            for column in map(COLUMNS.__getitem__, chosen.columns):
                found = waits(client, column)
                for what in (TURN, HINT, REVIEW):
                    label, seconds = f"{what}, uncompiled" if pure else what, found[what]
                    longest = f" ({max(seconds):.1f})" if what != REVIEW else ""
                    text = f"{median(seconds):.1f}{longest}"
                    print(f"{column.heading}: {label}: {text}", flush=True)
                    if chosen.write:
                        write_cell(label, column.heading, text)


if __name__ == "__main__":
    main()
