"""The loop that Windows gets, run here with a `select` that is as limited as the one there."""

import select
import selectors
import socket
from contextlib import ExitStack
from types import SimpleNamespace

from crenel.server.startup import run
from tests.server.site import finish
from tests.servers import PATIENCE

CROWD = 600


def act_as_windows():
    real_select, real_accept, failures = select.select, socket.socket.accept, [OSError(64, "gone")]

    def limited(*lists):
        if max(map(len, lists[:3])) > 512:
            raise ValueError("too many file descriptors in select()")
        return real_select(*lists)

    def failing_once(listener):
        if failures:
            raise failures.pop()
        return real_accept(listener)

    select.select = limited
    selectors.SelectSelector._select = staticmethod(limited)
    socket.socket.accept = failing_once
    run.sys = SimpleNamespace(platform="win32")


def test_it_outlives_a_failed_accept_and_holds_more_than_512_connections(own_site):
    site = own_site(prepare=[__name__, "act_as_windows"])
    assert "gone" in site.log
    with ExitStack() as stack:
        address = ("127.0.0.1", site.servers[0].port)
        crowd = [
            stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(CROWD)
        ]
        for each in (crowd[0], crowd[-1]):
            each.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert each.recv(12) == b"HTTP/1.1 200"
        people = site.friends()
        file_checks = people[0].watch()
        finish(people)
        assert file_checks.wait_for(lambda table: table["status"] == "over")["outcome"]
    site.close_sockets()
    site.servers[0].stop()
    assert site.log.count("Traceback") == 1
