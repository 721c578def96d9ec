"""One server on SQLite or two on PostgreSQL, and a client that takes turns between them."""

import json
import os
import random
import secrets
from contextlib import ExitStack
from itertools import cycle

import httpx
import sqlalchemy as sa
from websockets.sync.client import connect

from crenel.server.storage.database import database_url
from tests.server.forking import Forked
from tests.servers import PATIENCE, Server, until

GAME = "ascension"  # the quickest; tests that depend on a game's ways run on every one
SHORT = {"turn_limit": 14}


class QuickServer(Server):
    prepare = None  # a module, a function in it to call first, and its arguments

    def _launch(self, arguments):
        if not hasattr(os, "fork"):
            return super()._launch(arguments)
        return Forked(arguments, self.log_path, self.prepare)


class Site:
    def __init__(self, folder, database, *flags, count=None, prepare=None):
        self.database = str(database)
        self.shared = self.database.startswith("postgresql")
        count = count or (2 if self.shared else 1)
        self.servers = [QuickServer(folder, *flags, database=database) for _ in range(count)]
        for server in self.servers:
            server.prepare = prepare
        self._in_turn = cycle(self.servers)
        self._open = ExitStack()
        self._sockets = ExitStack()
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.http)
            stack.callback(self.close_sockets)
            for server in self.servers:
                stack.callback(server.close)
                server.start(wait=False)
            for server in self.servers:
                server.wait()
            self._open = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._open.close()

    def close_sockets(self):
        self._sockets.close()

    def restart(self):
        for server in self.servers:
            server.kill()
        for server in self.servers:
            server.start()

    @property
    def log(self):
        return "".join(server.log for server in self.servers)

    def ask(self, path, body=None, token=None, server=None, **more):
        """A GET, or a POST if there is a body."""
        url = f"{(server or next(self._in_turn)).url}/api/v1{path}"
        headers = {"authorization": f"Bearer {token}"} if token else {}
        headers |= more.pop("headers", {})
        if body is None:
            return self.http.get(url, headers=headers, **more)
        content = body if isinstance(body, bytes) else json.dumps(body)
        return self.http.post(url, content=content, headers=headers, **more)

    def create(self, *seats, game=GAME, **more):
        """The host of a new table."""
        if game == GAME:
            more.setdefault("options", SHORT)
        made = ok(self.ask("/tables", {"game": game, "seats": seats, **more}), 201)
        return Person(self, made["id"], made["token"])

    def player(self, name="", password=None, **more):
        """A new player. Servers are shared, so a name gets a random ending; None makes a guest."""
        name = None if name is None else f"{name}{secrets.token_hex(4)}"
        made = ok(self.ask("/players", {"name": name, "password": password, **more}), 201)
        return Player(self, made["id"], made["token"], name)

    def friends(self, count=2, **more):
        """A table in play, and its people by seat."""
        host = self.create("me", *["open"] * (count - 1), name="Host", **more)
        return [host, *(host.invite(f"Guest {n}") for n in range(1, count))]

    def friends_at(self, condition, count=2, **more):
        """People, the mover and its table. Deals are random, so a game that ends first is left."""
        while True:
            people = self.friends(count, **more)
            mover, table = play_until(people, condition)
            if mover:
                return people, mover, table

    def socket(self, table_id, server=None, **more):
        url = (server or next(self._in_turn)).url.replace("http", "ws", 1)
        options = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None, **more}
        opened = connect(f"{url}/api/v1/tables/{table_id}/live", max_size=None, **options)
        return Socket(self._sockets.enter_context(opened))

    def sql(self, statement, **values):
        return sql(self.database, statement, **values)


def sql(database, statement, **values):
    engine = sa.create_engine(database_url(str(database)), poolclass=sa.NullPool)
    with engine.begin() as connection:
        result = connection.execute(sa.text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


class Player:
    def __init__(self, site, player_id, token, name=None):
        self.site, self.id, self.token, self.name = site, player_id, token, name

    def ask(self, path, body=None, **more):
        return self.site.ask(path, body, self.token, **more)

    def get(self, path, **params):
        return ok(self.ask(path, params=params))

    def post(self, path, status=200, **body):
        return ok(self.ask(path, body), status)

    def at(self, table_id):
        return Person(self.site, table_id, self.token)

    def create(self, *seats, game=GAME, **more):
        return self.at(self.post("/tables", 201, game=game, seats=seats, **more)["id"])

    def table_with(self, *others, **more):
        """A table in play, and its people by seat."""
        host = self.create("me", *["open"] * len(others), **more)
        guests = [other.at(host.id) for other in others]
        for guest in guests:
            guest.post("/join")
        return [host, *guests]

    def rating(self, game=GAME):
        return self.get("/me")["ratings"].get(game)


class Person:
    def __init__(self, site, table_id, token):
        self.site, self.id, self.token = site, table_id, token

    def ask(self, path="", body=None, **more):
        return self.site.ask(f"/tables/{self.id}{path}", body, self.token, **more)

    def get(self, path="", **more):
        return ok(self.ask(path, **more))

    def post(self, path, **body):
        return ok(self.ask(path, body))

    def at(self, table_id):
        return Person(self.site, table_id, self.token)

    def holding(self, token):
        return Person(self.site, self.id, token)

    @property
    def spectator(self):
        return self.holding(None)

    def invite(self, name=None):
        return self.holding(self.spectator.post("/join", name=name)["token"])

    def send(self, table, *moves, route="/moves", **more):
        return self.ask(route, {"version": table["version"], "moves": moves}, **more)

    def watch(self, server=None, **hello):
        socket = self.site.socket(self.id, server)
        socket.send(token=self.token, **hello)
        return socket

    def wait_for(self, condition):
        return until(lambda: condition(table := self.get()) and table)

    def wait_for_turn(self):
        return self.wait_for(lambda table: table["choices"] or table["status"] == "over")


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        return json.loads(self.connection.recv(PATIENCE))

    def wait_for(self, condition):
        while not condition(message := self.next()):
            pass
        return message

    def last_words(self):
        """The error that it is closed with, and the code."""
        error = self.wait_for(lambda message: "error" in message)
        return error, until(lambda: self.connection.close_code)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    body = response.json()
    assert body["message"]
    assert "\n" not in body["message"]
    return response.status_code, body["error"]


def notices(table):
    return [(message["kind"], message["seat"]) for message in table["messages"]]


def mover_of(people):
    """The person to move and their table, or None twice at the end."""
    seat = people[0].get()["to_move"]
    return (None, None) if seat is None else (people[seat], people[seat].get())


def play_until(people, condition=lambda table: False, seed=0):
    """Plays at random until the mover's table meets the condition, or to the end."""
    rng = random.Random(seed)
    mover, table = mover_of(people)
    while mover and not condition(table):
        table = ok(mover.send(table, rng.choice(table["legal_moves"])))
        if not table["choices"]:
            mover, table = mover_of(people)
    return mover, table


def finish(people):
    """Leaves every seat to a bot, and gives the table at the end."""
    for seat, shown in enumerate(people[0].get()["seats"]):
        if shown["kind"] == "person":
            people[0].ask(f"/seats/{seat}/leave", {"bot": "random"})
    return people[0].wait_for(lambda table: table["status"] == "over")


def quiet_moves(table):
    return [choice["text"] for choice in table["choices"] if not choice["reveals"]]


def revealing_moves(table):
    return [choice["text"] for choice in table["choices"] if choice["reveals"]]
