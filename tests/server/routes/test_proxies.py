"""Who is asking when a proxy stands between, and play where it lets no socket through."""

import asyncio
import os
import socket

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from crenel.server.addresses import trusted_proxies
from crenel.server.routes.rate_limits import client_of
from crenel.server.startup import run
from tests.server.live.test_sockets import connected
from tests.server.site import GAME, mover_of, ok, refusal

WARNING = "Play goes on by polling"


def client_seen(listed, peer, forwarded):
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", forwarded)]}
    proxy = ProxyHeadersMiddleware(lambda *_: asyncio.sleep(0), trusted_proxies(listed))
    asyncio.run(proxy(scope, None, None))
    return client_of(scope)


@pytest.mark.parametrize(
    ("listed", "peer", "forwarded", "client"),
    [
        (run.LOOPBACK, "::ffff:127.0.0.1", b"192.0.2.1", "192.0.2.1"),
        (run.LOOPBACK, "::1", b"::ffff:192.0.2.1", "192.0.2.1"),
        (run.LOOPBACK, "127.0.0.1", b"192.0.2.1, ::ffff:127.0.0.1", "192.0.2.1"),
        (run.LOOPBACK, "::ffff:192.0.2.9", b"192.0.2.1", "192.0.2.9"),
        ("10.0.0.5, 10.1.0.0/16", "::ffff:10.1.2.3", b"192.0.2.1, 10.0.0.5", "192.0.2.1"),
        ("10.1.0.0/16", "::ffff:10.2.0.1", b"192.0.2.1", "10.2.0.1"),
        ("10.1.0.0/16", "::ffff:127.0.0.1", b"192.0.2.1", "127.0.0.1"),
        ("::ffff:10.1.0.0/112", "10.1.2.3", b"192.0.2.1", "192.0.2.1"),
        ("fd00::/8", "fd00::5", b"192.0.2.1", "192.0.2.1"),
        ("*", "::ffff:10.2.0.1", b"192.0.2.1", "192.0.2.1"),
        ("", "127.0.0.1", b"192.0.2.1", "127.0.0.1"),
    ],
)
def test_an_ipv4_address_is_the_same_in_either_spelling(listed, peer, forwarded, client):
    assert client_seen(listed, peer, forwarded) == client


def listen_as_both_on_loopback():
    """Peers then arrive as they do with `--host ::`, and no other machine can."""

    def listening(host, port):
        return socket.create_server(
            ("::ffff:127.0.0.1", port), family=socket.AF_INET6, dualstack_ipv6=True
        )

    run._listening = listening
    os.environ.pop("FORWARDED_ALLOW_IPS", None)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_a_proxy_on_loopback_is_believed_by_a_socket_of_both_kinds(own_site):
    prepare = [__name__, "listen_as_both_on_loopback"]
    site = own_site("--limit", "tables_per_hour=1", prepare=prepare)
    body = {"game": GAME, "seats": ["me", "open"]}
    statuses = [
        site.ask("/tables", body, headers={"x-forwarded-for": client}).status_code
        for client in ("127.0.0.2", "127.0.0.3", "::ffff:127.0.0.2")
    ]
    assert statuses == [201, 201, 429]
    assert ok(site.ask("/games"))["lab"]
    assert not ok(site.ask("/games", headers={"x-forwarded-for": "::ffff:127.0.0.1"}))["lab"]


def test_a_poll_brings_the_table_only_when_it_has_changed(plain_site):
    mover, table = mover_of(plain_site.friends())
    watcher = mover.spectator
    first = watcher.post("/poll", watcher="a")
    assert first["table"] == watcher.get()
    watcher.post("/poll", watcher="b")
    assert watcher.post("/poll", watcher="a", tag=first["tag"]) == {**first, "table": None}
    moved = ok(mover.send(table, table["legal_moves"][0]))
    assert (
        watcher.post("/poll", watcher="a", tag=first["tag"])["table"]["version"] == moved["version"]
    )
    assert refusal(mover.holding("wrong").ask("/poll", {"watcher": "a"})) == (403, "unknown_token")


def test_a_poller_is_connected_until_it_leaves(site):
    host, guest = site.friends()
    file_checks, home = host.watch(site.servers[0]), site.servers[-1]
    for person in (guest, guest.spectator):
        ok(person.ask("/poll", {"watcher": "a"}, server=home))
    file_checks.wait_for(lambda table: connected(table) == ([True, True], 1))
    ok(guest.ask("/poll", {"watcher": "a", "leaving": True}, server=home))
    file_checks.wait_for(lambda table: not table["seats"][1]["connected"])


def test_pollers_are_limited_and_lapse(own_site):
    site = own_site("--limit", "sockets_per_client=2", "--limit", "client_seconds=1")
    watcher = site.create("me", "open").spectator
    counts = [watcher.post("/poll", watcher=name)["table"]["spectators"] for name in "abcdef"]
    assert (counts[0], max(counts)) == (1, 2)
    watcher.wait_for(lambda table: not table["spectators"])


@pytest.mark.parametrize("evidence", ["Upgrade header", "cannot open a WebSocket"])
def test_the_operator_is_told_once_that_sockets_do_not_get_through(own_site, evidence):
    site = own_site()
    host = site.create("me", "open")
    host.post("/poll", watcher="a")
    assert refusal(host.ask("/live")) == (404, "not_found")
    assert WARNING not in site.log
    for _ in range(2):
        if evidence == "Upgrade header":
            host.ask("/live", headers={"sec-websocket-key": "a"})
        else:
            host.post("/poll", watcher="a", blocked=True)
    assert site.log.count(WARNING) == site.log.count(f"{evidence}, so a proxy") == 1
