"""Nothing that was acknowledged is lost, whatever fails."""

import random
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

import crenel
from tests.server.site import GAME, SHORT, Person, finish, mover_of, ok, refusal
from tests.servers import until

resource = pytest.importorskip("resource", reason="these tests need Unix")

KILLS = 50
NO_SWEEPS = ["--limit", "sweep_seconds=3600"]


class Player:
    """Plays game after game, sending each request again until it has an answer."""

    def __init__(self, site, seed):
        self.site, self.rng = site, random.Random(seed)
        self.games = []
        self.answered = self.repeated = 0

    def insist(self, path, body=None, token=None):
        def answer():
            try:
                server = self.rng.choice(self.site.servers)
                return self.site.ask(path, body, token, server=server)
            except httpx.TransportError:
                self.repeated += 1
                return None

        return until(answer, "a server to answer")

    def play(self, enough):
        while not enough.is_set():
            body = {"game": GAME, "options": SHORT, "seats": ["me", "me"]}
            made = ok(self.insist("/tables", body), 201)
            path, token, moves = f"/tables/{made['id']}", made["token"], []
            self.games.append((Person(self.site, made["id"], token), moves))
            table = ok(self.insist(path, token=token))
            while table["status"] == "playing":
                move, repeated = self.rng.choice(table["legal_moves"]), self.repeated
                body = {"version": table["version"], "moves": [move]}
                response = self.insist(f"{path}/moves", body, token)
                # Stale only if it was stored and the kill came before the answer.
                lost_answer = response.status_code == 409 and self.repeated > repeated
                table = response.json()["table"] if lost_answer else ok(response)
                assert table["version"] > body["version"]
                moves.append(move)
                self.answered += 1


def test_fifty_kills_lose_no_move_and_every_game_finishes(own_site, database):
    site = own_site(database=database)
    players = [Player(site, seed) for seed in range(3)]
    rng, enough = random.Random(0), threading.Event()
    with ThreadPoolExecutor(len(players)) as threads:
        playing = [threads.submit(player.play, enough) for player in players]

        def progress():
            for each in playing:
                assert not each.done(), each.result()
            return sum(player.answered for player in players)

        try:
            for _ in range(KILLS):
                wanted = progress() + rng.randint(1, 4)
                until(lambda wanted=wanted: progress() >= wanted, "more moves")
                time.sleep(rng.uniform(0, 0.01))
                victim = rng.choice(site.servers)
                victim.kill()
                victim.start()
        finally:
            enough.set()
        for each in playing:
            each.result()
    assert sum(player.repeated for player in players) >= KILLS
    for person, moves in (game for player in players for game in player.games):
        record = crenel.Record.from_json(person.ask("/record").text)
        assert list(record.moves) == moves
        assert record.replay().outcome


@contextmanager
def full_disk(site):
    if site.shared:
        site.sql(
            "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN RAISE disk_full; END'; "
            "CREATE TRIGGER full_disk BEFORE INSERT ON entries EXECUTE FUNCTION full_disk()"
        )
        yield
        site.sql("DROP TRIGGER full_disk ON entries")
    else:
        if not hasattr(resource, "prlimit"):
            pytest.skip("only Linux can limit another process's files")
        pid, size = site.servers[0].process.pid, resource.RLIMIT_FSIZE
        before = resource.prlimit(pid, size)
        resource.prlimit(pid, size, (4096, before[1]))
        yield
        resource.prlimit(pid, size, before)


def check_refused_then_resumed(site, outage):
    people = site.friends()
    mover, table = mover_of(people)
    sockets = [mover.spectator.watch(server) for server in site.servers]
    for socket in sockets:
        socket.next()
    move = table["legal_moves"][0]
    with outage:
        for _ in site.servers:
            assert refusal(mover.send(table, move)) == (503, "unavailable")
        assert site.ask("/tables", {"game": GAME, "seats": ["me", "me"]}).status_code == 503
    assert mover.get()["revision"] == table["revision"]
    version = ok(mover.send(table, move))["version"]
    for socket in sockets:
        socket.wait_for(lambda table: table["version"] == version)
    assert finish(people)["outcome"]
    assert "the database failed" in site.log
    assert "Traceback" not in site.log


def test_a_full_disk_refuses_moves_and_play_resumes(own_site, database):
    site = own_site(database=database)
    check_refused_then_resumed(site, full_disk(site))


def test_a_locked_sqlite_file_refuses_moves_and_play_resumes(own_site):

    site = own_site("--limit", "database_seconds=2")

    @contextmanager
    def locked():
        other = sqlite3.connect(site.database)
        other.execute("BEGIN EXCLUSIVE")
        yield
        other.close()

    check_refused_then_resumed(site, locked())


def test_postgres_going_away_refuses_moves_and_play_resumes(own_site, postgres):
    site = own_site(*NO_SWEEPS, database=postgres.new_database())

    @contextmanager
    def away():
        postgres.stop()
        try:
            yield
            assert site.http.get(f"{site.servers[0].url}/healthz").status_code == 503
        finally:
            postgres.start()

    check_refused_then_resumed(site, away())
    assert ok(site.http.get(f"{site.servers[0].url}/healthz")) == {"status": "ok"}


def test_killing_the_listeners_loses_no_update(own_site, postgres):
    site = own_site(*NO_SWEEPS, database=postgres.new_database())
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    people = site.friends()
    socket = people[0].spectator.watch(site.servers[0])
    socket.next()
    for _ in range(2):
        mover, table = mover_of(people)
        until(lambda: site.sql(f"SELECT count(*) {listeners}") == [(2,)])
        assert len(site.sql(f"SELECT pg_terminate_backend(pid) {listeners}")) == 2
        moved = ok(mover.send(table, table["legal_moves"][0], server=site.servers[1]))
        socket.wait_for(lambda table, moved=moved: table["version"] == moved["version"])


def test_the_sweep_finds_a_change_that_no_notice_told_of(own_site):
    site = own_site("--limit", "sweep_seconds=0.2", count=2)  # SQLite sends no notices
    host = site.create("me", "open")
    socket = host.watch(site.servers[0])
    socket.next()
    ok(host.ask("/chat", {"text": "hello"}, server=site.servers[1]))
    assert socket.next()["messages"][0]["text"] == "hello"


def test_a_restart_or_a_small_cache_changes_no_answer(own_site):
    site = own_site("--limit", "cached_tables=1")
    games = [site.friends() for _ in range(3)]
    socket = games[0][0].spectator.watch()
    socket.next()
    for people in games * 4:
        mover, table = mover_of(people)
        answered = ok(mover.send(table, table["legal_moves"][-1]))
    socket.wait_for(lambda table: table["version"] == games[0][0].get()["version"])
    site.close_sockets()
    site.servers[0].stop()
    assert "Traceback" not in site.log
    site.servers[0].start()
    assert mover.get() == answered
