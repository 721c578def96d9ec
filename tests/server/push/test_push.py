"""Who is sent a push, when, and how often."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from crenel.server.storage import push_queue
from crenel.server.storage.database import database_url
from crenel.server.storage.writing import add_steps
from crenel.server.tables.replay import default_setup
from crenel.server.tables.seating import claims, new_id, opening
from crenel.server.tables.table import Seat, Stakes
from tests.server.conftest import DATABASES, empty_database
from tests.server.push_service import QUICK, PushService, allow_only, encoded
from tests.server.site import GAME, Player, Site, ok, refusal
from tests.servers import until

PASSWORD = "a long password"
on_sqlite = pytest.mark.parametrize("site", ["sqlite"], indirect=True)


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module", params=DATABASES)
def site(request, tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("push")
    database = empty_database(request, request.param, folder)
    with Site(folder, database, *QUICK, prepare=service.prepare) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def subscribe(player, service, **more):
    inbox = service.inbox()
    assert player.post("/me/push", **inbox.subscription, **more) == {"subscribed": True}
    return inbox


def pass_turn(person):
    table = person.get()
    while table["choices"]:
        moves = table["legal_moves"]
        table = ok(person.send(table, "pass" if "pass" in moves else moves[0]))
    return table


def settle(site):
    """Until all that was queued has been sent or dropped."""
    time.sleep(0.15)
    until(lambda: not site.sql("SELECT 1 FROM pushes"))


def arrive(person, server=None):
    """With a socket that every process knows of."""
    site, opened = person.site, person.watch(server)
    seat = opened.next()["seat"]
    for each in site.servers:
        until(lambda each=each: person.get(server=each)["seats"][seat]["connected"])
    return opened


def gone(site, table_id):
    until(lambda: not site.sql("SELECT 1 FROM presence WHERE table_id = :id", id=table_id))
    spectator = Player(site, None, None).at(table_id)
    until(lambda: not any(seat["connected"] for seat in spectator.get()["seats"]))


def pair(site, service, **more):
    """A table at which Ada is to move and Bram, who has subscribed, is next."""
    ada, bram = site.player("Ada"), site.player("Bram", PASSWORD)
    inbox = subscribe(bram, service)
    return (*ada.table_with(bram, first=0, **more), bram, inbox)


def test_each_turn_reaches_each_device_once_in_its_language(site, service):
    first, second, bram, laptop = pair(site, service, clock=3600)
    signed_in = ok(site.ask("/sessions", {"name": bram.name, "password": PASSWORD}), 201)
    phone = subscribe(Player(site, bram.id, signed_in["token"]), service, language="ja")
    watching = [first.spectator.watch(server) for server in site.servers]  # so all hear of it
    for turn in (1, 2):
        table = pass_turn(first)
        sent = laptop.wait_for(turn)
        assert sent.news == {
            "title": "Your turn",
            "body": f"The Castle’s Ascension, with {table['seats'][0]['name']}",
            "path": f"/t/{first.id}",
            "version": table["version"],
            "language": "en",
        }
        assert phone.wait_for(turn).news["body"].startswith("城の登高（相手：Ada")
        first.post("/chat", text="Well?")
        settle(site)
        pass_turn(second)
    settle(site)
    assert (len(laptop.posts), len(phone.posts)) == (2, 2)
    assert (sent.key, sent.headers["ttl"]) == (ok(site.ask("/push"))["key"], "3600")
    assert sent.headers["topic"] == laptop.wait_for(1).headers["topic"]
    assert first.id not in str(sent.headers)
    assert all(each.next() for each in watching)


def test_a_player_at_the_table_gets_none_even_on_leaving(site, service):
    first, second, _, inbox = pair(site, service)
    opened = arrive(second, site.servers[-1])
    pass_turn(first)
    settle(site)
    opened.connection.close()
    gone(site, first.id)
    settle(site)
    assert not inbox.posts


@pytest.mark.parametrize("heard", [False, True])
def test_a_phone_that_fell_asleep_at_the_table_is_told_what_it_missed(site, service, heard):
    first, second, _, inbox = pair(site, service)
    opened = arrive(second)
    pass_turn(first)
    opened.wait_for(lambda table: table["to_move"] == 1)
    settle(site)
    if heard:
        opened.send(ping=1)
        opened.wait_for(lambda message: "pong" in message)
    opened.connection.socket.shutdown(socket.SHUT_RDWR)
    gone(site, first.id)
    if not heard:
        assert inbox.wait_for(1).news["title"] == "Your turn"
    settle(site)
    assert len(inbox.posts) == (not heard)


def test_so_is_a_page_that_stops_polling(own_site, service):
    site = own_site(*QUICK, "--limit", "client_seconds=1", prepare=service.prepare)
    first, second, _, inbox = pair(site, service)
    second.post("/poll", watcher="phone")
    pass_turn(first)
    assert inbox.wait_for(1).news["title"] == "Your turn"


def test_a_start_is_told_to_all_but_whoever_started_it(site, service):
    players = [site.player() for _ in range(3)]
    inboxes = [subscribe(player, service) for player in players]
    players[2].create("me", "easy", first=0)
    players[0].table_with(*players[1:], first=1)
    titles = [inbox.wait_for(1).news["title"] for inbox in inboxes[:2]]
    assert titles == ["Your game has begun", "Your turn"]
    settle(site)
    assert [len(inbox.posts) for inbox in inboxes] == [1, 1, 0]


def test_a_tournaments_table_is_told_of_though_no_server_was_up_when_it_began(
    own_site, database, service
):
    site = own_site(*QUICK, database=database, prepare=service.prepare)
    players = {holder: site.player() for holder in "ab"}
    inboxes = [subscribe(player, service) for player in players.values()]
    with ThreadPoolExecutor() as pool:
        (key,) = set(pool.map(lambda s: ok(site.ask("/push", server=s))["key"], site.servers * 2))
    for server in site.servers:
        server.kill()
    seats, stakes = [Seat(holder) for holder in players], Stakes(tournament="cup")
    step = opening(new_id(), default_setup(GAME, 2), seats, "", 0, None, False, stakes=stakes)
    step = step.then(claims({holder: player.id for holder, player in players.items()}))
    with sa.create_engine(database_url(site.database), poolclass=sa.NullPool).begin() as connection:
        add_steps(connection, [step])
    site.restart()
    sent = [inbox.wait_for(1) for inbox in inboxes]
    assert [each.news["title"] for each in sent] == ["Your turn", "Your tournament game has begun"]
    assert {each.news["version"] for each in sent} == {0}
    settle(site)
    assert ([len(inbox.posts) for inbox in inboxes], sent[0].key) == ([1, 1], key)


@on_sqlite
def test_a_bots_move_is_told_of(site, service):
    player = site.player()
    inbox = subscribe(player, service)
    pass_turn(player.create("me", "easy", first=0))
    assert inbox.wait_for(1).news["body"] == "The Castle’s Ascension, with Easy bot"


def test_a_turn_that_was_played_within_the_delay_is_not_told_of(own_site, service):
    site = own_site("--limit", "push_delay=600", *QUICK[2:], prepare=service.prepare)
    first, second, _, inbox = pair(site, service)
    pass_turn(first)
    until(lambda: site.sql("SELECT 1 FROM pushes"))
    pass_turn(second)
    site.sql("UPDATE pushes SET at = 0")
    settle(site)
    assert not inbox.posts


@pytest.mark.parametrize(
    ("site", "how"),
    [("sqlite", how) for how in ("stop", "sign out", "delete", "bar", "another player", 404, 410)]
    + [("postgres", how) for how in ("sign out", "another player", 410)],
    indirect=["site"],
)
def test_a_subscription_ends(site, service, command, how):
    first, _, bram, inbox = pair(site, service)
    endpoint = inbox.subscription["endpoint"]
    assert [each["endpoint"] for each in bram.get("/me/data")["player"]["subscriptions"]] == [
        endpoint
    ]
    if how == "stop":
        assert bram.post("/me/push/stop") == {"subscribed": False}
    elif how == "sign out":
        bram.post(f"/me/devices/{bram.get('/me/devices')['devices'][0]['id']}/sign-out")
    elif how == "delete":
        bram.post("/me/delete", current_password=PASSWORD)
    elif how == "bar":
        assert command("players", "bar", bram.id, "--database", site.database)[0] == 0
    elif how == "another player":
        site.player().post("/me/push", **inbox.subscription)
    else:
        inbox.statuses = [how]
    pass_turn(first)
    if inbox.statuses or inbox.posts:
        inbox.wait_for(1)
    settle(site)
    assert len(inbox.posts) == isinstance(how, int)
    kept = site.sql("SELECT 1 FROM subscriptions WHERE endpoint = :at", at=endpoint)
    assert len(kept) == (how in ("bar", "another player"))


@on_sqlite
def test_a_redirect_is_not_followed(site, service):
    first, _, _, inbox = pair(site, service)
    other = service.inbox()
    inbox.statuses, inbox.location = [307], other.subscription["endpoint"]
    pass_turn(first)
    inbox.wait_for(1)
    settle(site)
    assert (len(inbox.posts), other.posts) == (1, [])
    assert "refused a notification with 307" in site.log
    assert inbox.subscription["endpoint"] not in site.log


@on_sqlite
def test_a_silent_service_holds_up_no_move_and_no_other_push(site, service):
    first, second, _, silent = pair(site, service)
    silent.may_answer.clear()
    pass_turn(first)
    silent.wait_for(1)
    assert pass_turn(second)["to_move"] == 0
    other, _, _, inbox = pair(site, service)
    pass_turn(other)
    inbox.wait_for(1)
    silent.may_answer.set()


@pytest.mark.parametrize(("statuses", "tries"), [([429, 503], 3), ([500] * 9, 4)])
def test_a_busy_service_is_tried_again_but_not_for_ever(own_site, service, statuses, tries):
    site = own_site(*QUICK, prepare=service.prepare)
    first, _, _, inbox = pair(site, service)
    inbox.statuses = list(statuses)
    pass_turn(first)
    for count in range(1, tries + 1):
        inbox.wait_for(count)
        if count <= len(statuses):
            site.sql("UPDATE pushes SET at = 0")  # the wait between tries is over
    settle(site)
    assert len(inbox.posts) == tries


def test_a_bad_subscription_is_refused_and_the_good_one_kept(site, service):
    first, _, bram, inbox = pair(site, service)
    good = inbox.subscription
    elsewhere = bram.ask("/me/push", {**good, "endpoint": f"{site.servers[0].url}/healthz"})
    assert refusal(elsewhere) == (422, "unknown_push_service")
    for keys in ({"p256dh": encoded(b"\4" + bytes(64))}, {"p256dh": "城"}, {"auth": "short"}):
        answer = bram.ask("/me/push", {**good, "keys": good["keys"] | keys})
        assert refusal(answer) == (422, "bad_request")
        assert next(iter(keys)) in answer.text
    with ThreadPoolExecutor() as pool:
        repeats = [{**good, "language": language} for language in ("en", "ja") * 2]
        assert {
            each.status_code for each in pool.map(lambda b: bram.ask("/me/push", b), repeats)
        } <= {200, 503}
    bram.post("/me/push", **good, language="ja")
    bram.post("/me/push", **good)
    pass_turn(first)
    assert inbox.wait_for(1).news["language"] == "ja"


def log_lookups(origin):
    def add_alone(_, table, *more):
        print(f"looked up for {table.id}", flush=True)

    allow_only(origin)
    push_queue.add_alone = add_alone


def test_only_a_turn_that_passes_to_an_absent_player_costs_a_query(own_site, service):
    site = own_site(prepare=[__name__, "log_lookups", service.origin])
    tokens_only = site.friends(first=0)
    present, absent = pair(site, service), pair(site, service)
    arrive(present[1])
    for table in (tokens_only, present, absent):
        pass_turn(table[0])
    until(lambda: absent[0].id in site.log)
    assert site.log.count("looked up") == 1
