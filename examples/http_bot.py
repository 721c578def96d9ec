"""Plays a game through Crenel's HTTP API, with nothing but the standard library.

    python examples/http_bot.py http://127.0.0.1:8000 [GAME]     # against the bot `easy`
    python examples/http_bot.py http://127.0.0.1:8000/t/TABLE    # in a table's open seat

Put your own ideas in `choose`.
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(table: dict[str, Any]) -> str:
    """`table["view"]` is what this seat sees, and `table["choices"]` describes each legal move."""
    return str(random.choice(table["legal_moves"]))


def call(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(url, data, headers), timeout=60) as response:
                return json.load(response)
        except HTTPError as refusal:
            error = json.load(refusal)
            if error["error"] == "stale":
                return error["table"]
            if refusal.code not in (429, 503):
                sys.exit(error["message"])
            time.sleep(int(refusal.headers["Retry-After"]))


def main(address: str, game: str | None = None) -> None:
    server, _, table_id = address.rstrip("/").partition("/t/")
    tables = f"{server}/api/v1/tables"
    if table_id:
        token = call(f"{tables}/{table_id}/join", {"name": "HTTP bot"})["token"]
    else:
        game = game or call(f"{server}/api/v1/games")["games"][0]["id"]
        made = call(tables, {"game": game, "seats": ["me", "easy"], "name": "HTTP bot"})
        table_id, token = made["id"], made["token"]
    print(f"Watch at {server}/t/{table_id}", flush=True)

    url = f"{tables}/{table_id}"
    table = call(url, token=token)
    while table["status"] != "over":
        if table["legal_moves"]:
            move = {"version": table["version"], "moves": [choose(table)]}
            table = call(f"{url}/moves", move, token)
        else:
            time.sleep(0.1)  # the socket at {url}/live would tell us instead
            table = call(url, token=token)
    if table["outcome"] is None:
        sys.exit("The table was abandoned")
    print(f"We had seat {table['seat']}, and the scores were {table['outcome']['scores']}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
