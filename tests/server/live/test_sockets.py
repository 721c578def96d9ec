"""The socket, and who is connected."""

import asyncio

import pytest

from crenel.server.live import presence_updates
from crenel.server.live.cache import LiveTable
from crenel.server.tables.presence import Presence
from tests.server.site import mover_of, ok
from tests.servers import until


def connected(table):
    return [seat["connected"] for seat in table["seats"]], table["spectators"]


def test_a_socket_pushes_what_get_would_answer(site):
    people = site.friends()
    watchers = [*people, people[0].spectator]
    homes = [site.servers[number % len(site.servers)] for number in range(3)]
    sockets = [person.watch(home) for person, home in zip(watchers, homes, strict=True)]
    for socket in sockets:
        socket.wait_for(lambda table: connected(table) == ([True, True], 1))
    for _ in range(6):
        mover, table = mover_of(people)
        version = ok(mover.send(table, table["legal_moves"][0]))["version"]
        for person, socket, home in zip(watchers, sockets, homes, strict=True):
            pushed = socket.wait_for(lambda table, version=version: table["version"] == version)
            assert pushed == person.get(server=home)


def test_everyone_sees_who_comes_and_goes(site):
    host, guest = site.friends()
    socket = host.watch(site.servers[0])
    assert connected(socket.next()) == ([True, False], 0)
    tabs = [guest.watch(site.servers[-1]), guest.watch(site.servers[0])]
    watcher = guest.spectator.watch(site.servers[-1])
    socket.wait_for(lambda table: connected(table) == ([True, True], 1))
    tabs[1].connection.close()
    watcher.connection.close()
    socket.wait_for(lambda table: connected(table) == ([True, True], 0))
    tabs[0].connection.close()
    socket.wait_for(lambda table: connected(table) == ([True, False], 0))


def test_a_ping_is_answered_and_a_shared_device_may_change_seat(plain_site):
    socket = plain_site.create("me", "me").watch(seat=1)
    assert socket.next()["seat"] == 1
    socket.send(ping=7)
    assert socket.next() == {"pong": 7}
    socket.send(seat=None)
    assert socket.next()["seat"] == 0


@pytest.mark.parametrize(
    ("first", "error", "code"),
    [
        ("token", "bad_json", 4400),
        (b"\xff", "bad_json", 4400),
        ("[]", "bad_request", 4422),
        ('{"tokn": null}', "bad_request", 4422),
        ('{"ping": NaN}', "bad_request", 4422),
        ("[" * 2000 + "]" * 2000, "limit", 4422),
        ('{"token": "wrong"}', "unknown_token", 4403),
        ('{"token": null, "seat": 0}', "not_yours", 4403),
    ],
)
def test_a_bad_first_message_is_answered_before_the_close(plain_site, first, error, code):
    socket = plain_site.socket(plain_site.create("me", "me").id)
    socket.connection.send(first)
    assert socket.next()["error"] == error
    assert until(lambda: socket.connection.close_code) == code


def test_a_socket_to_no_table_is_told_so(site):
    socket = site.socket("nosuch")
    socket.send(token=None)
    error, code = socket.last_words()
    assert (error["error"], code) == ("no_such_table", 4404)


def test_a_huge_message_closes_the_socket(plain_site):
    socket = plain_site.socket(plain_site.create("me", "me").id)
    socket.send(token="x" * 5000)
    assert until(lambda: socket.connection.close_code) == 1009


def test_a_crowd_that_settles_is_told_its_size(site):
    host = site.create("me", "open")
    sockets = [host.watch(), *(host.spectator.watch() for _ in range(20))]
    for socket in sockets:
        assert socket.wait_for(lambda table: table["spectators"] == 20)["id"] == host.id


class Counting:
    def __init__(self, holder):
        self.holder, self.pushes = holder, 0

    def notify(self):
        self.pushes += 1


@pytest.mark.parametrize("count", [100, 300])
def test_pushes_grow_as_spectators_do_however_slowly_they_come_and_go(monkeypatch, count):
    monkeypatch.setattr(presence_updates, "SETTLE_SECONDS", 0)
    live, news = LiveTable("t"), presence_updates.PresenceUpdates()
    player, *crowd = watchers = [Counting("ada"), *(Counting(None) for _ in range(count))]
    sizes = [*range(1, count + 1), *[count - 1, count] * count, *reversed(range(count))]

    async def come_and_go():
        live.here = Presence.of(["ada"])
        for size in sizes:
            before, live.watchers = live.presence, watchers[: size + 1]
            live.here = Presence.of([each.holder for each in live.watchers])
            news.tell(live, before)
            for _ in range(3):
                await asyncio.sleep(0)

    asyncio.run(come_and_go())
    assert player.pushes >= len(sizes)
    earned = presence_updates.PUSHES_EARNED * len(sizes)
    assert 0.9 * earned < sum(each.pushes for each in crowd) <= earned
