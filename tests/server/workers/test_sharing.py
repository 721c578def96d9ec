"""One client's work never holds up another's. Clients are named as a proxy would name them."""

import json
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from crenel.server.live import demand
from crenel.server.routes.services import SEARCHES_WAITING
from crenel.server.tables.presence import NOBODY, Presence
from crenel.server.tables.table import Seat, Table
from crenel.server.workers.fair_queue import Priority, Share
from tests.server.coach.test_coach import record_of
from tests.server.site import GAME, SHORT, Person, ok
from tests.servers import until

FAULTY = "tests.server.faulty_bots"
OTHER = {"x-forwarded-for": "127.0.0.2"}
HELD = ["--bot", f"slow={FAULTY}:Gated", "--jobs", "1", "--limit", "bot_hang_seconds=600"]


@pytest.fixture
def held_site(own_site, tmp_path):
    """At a table for three, the bot `slow` keeps its worker until the file `hold` goes."""
    (tmp_path / "hold").touch()
    return own_site(*HELD, prepare=[FAULTY, "tell_to", str(tmp_path)])


def others_tables(site, seats):
    body = {"game": GAME, "options": SHORT, "seats": seats}
    made = [ok(site.ask("/tables", body, headers=OTHER), 201) for _ in range(5)]
    return [Person(site, each["id"], each["token"]) for each in made]


@pytest.mark.parametrize("other", ["leaves", "watches", "plays"])
def test_a_person_is_not_kept_waiting_by_anothers_tables(held_site, tmp_path, other):
    crowd = others_tables(held_site, ["slow", "slow", "me" if other == "plays" else "slow"])
    for host in crowd if other == "watches" else ():
        socket = held_site.socket(host.id, additional_headers=OTHER)
        socket.send(token=host.token)
        socket.next()
    until(lambda: list(tmp_path.glob("thinking-*")))
    assert held_site.create("slow", "slow", "slow", "me").wait_for_turn()["to_move"] == 3
    assert len(list(tmp_path.glob("thinking-*"))) == 2
    assert [host.get(headers=OTHER)["to_move"] for host in crowd] == [0] * len(crowd)
    (tmp_path / "hold").unlink()
    for host in crowd:
        host.wait_for(lambda table: table["event_count"] and table["version"] > 2)


@pytest.mark.parametrize("by", ["http", "socket"])
def test_after_a_restart_a_person_goes_ahead_as_soon_as_they_are_back(held_site, tmp_path, by):
    (server,) = held_site.servers
    server.flags += ["--bot-pause", "60"]
    server.restart()
    others_tables(held_site, ["slow", "slow", "me"])
    person = held_site.create("slow", "me")
    server.kill()
    for mark in tmp_path.glob("thinking-*"):
        mark.unlink()
    server.flags[-1] = "0"
    server.start()
    until(lambda: list(tmp_path.glob("thinking-*")))
    if by == "socket":
        assert person.watch().wait_for(lambda table: table["to_move"] == 1)
    else:
        assert person.wait_for_turn()["to_move"] == 1


def test_who_waits_for_a_table(monkeypatch):
    now, known = [0], demand.Demand()
    monkeypatch.setattr(demand.time, "monotonic", lambda: now[0])
    played = Table("played", seats=(Seat("ada"), Seat(bot="hard")))
    left = Table("left", seats=(Seat("ada", bot="easy"), Seat(bot="hard")))
    assert known.share(played, NOBODY) == Share("", Priority.WATCHED)
    for table in (played, left):
        known.note_maker(table, "ada", "home")
    known.note(played, None, "elsewhere")
    assert known.share(played, NOBODY) == Share("home", Priority.WAITING)
    assert known.share(left, NOBODY) == Share("home", Priority.BACKGROUND)
    known.note(left, "ada", "home")
    assert known.share(left, NOBODY).priority is Priority.WATCHED
    now[0] += demand.PRESENT_SECONDS
    priorities = [
        known.share(table, presence).priority
        for table in (played, left)
        for presence in (NOBODY, Presence.of([None]), Presence.of(["ada"]))
    ]
    assert priorities == [1, 1, 0, 2, 1, 1]


def test_one_clients_reviews_get_another_no_refusal(own_site):
    endless = ["--limit", "review_simulations=1000000000", "--limit", "work_seconds=600"]
    site = own_site("--jobs", "1", *endless)
    body = {"record": record_of()}
    with ThreadPoolExecutor(20) as threads:
        asked = [
            threads.submit(site.ask, "/records/review", body, headers=OTHER) for _ in range(20)
        ]
        answers = as_completed(asked)
        try:
            refused = [next(answers).result() for _ in range(20 - SEARCHES_WAITING)]
            assert {each.status_code for each in refused} == {503}
            assert json.loads(site.ask("/records/check", body).text) == body["record"]
            assert sum(not each.done() for each in asked) == SEARCHES_WAITING
        finally:
            site.servers[0].kill()
