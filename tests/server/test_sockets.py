"""The socket, and who is connected."""

import pytest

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
        ("[" * 2000, "limit", 4422),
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
