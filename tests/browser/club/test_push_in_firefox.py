"""A real browser's part in a push: Firefox subscribes at a mock service, decrypts and shows."""

import json
import threading
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.browser.harness import engines
from tests.server.push_service import QUICK, PushService, encoded
from tests.server.site import Site
from tests.servers import until

SIT_DOWN = """(async () => {
    const post = (path) => fetch(`/api/v1${path}`, { method: 'POST', body: '{}' });
    localStorage.setItem('crenel.settings', '{"notify": true, "language": "ja"}');
    await post('/players');
    return (await post('/tables/{id}/join')).statusText;
})()"""
SHOWN = """navigator.serviceWorker.ready.then((worker) => worker.getNotifications())
    .then((all) => JSON.stringify(all.map(({ title, body, data }) => [title, body, data.path])))"""


class Downlink:
    """The socket that Firefox keeps to its push service."""

    def __init__(self, endpoint):
        self.endpoint, self.socket, self.channel = endpoint, None, None

    def __call__(self, socket):
        self.socket = socket
        with suppress(ConnectionClosed):
            for asked in map(json.loads, socket):
                kind = asked.get("messageType")
                if kind == "hello":
                    self.send(kind, status=200, uaid="0" * 32, use_webpush=True)
                elif kind == "register":
                    self.channel = asked["channelID"]
                    self.send(kind, status=200, pushEndpoint=self.endpoint)

    def send(self, kind, **more):
        self.socket.send(json.dumps({"messageType": kind, "channelID": self.channel, **more}))


@pytest.mark.skipif(not engines.firefox_program(), reason="`make browser` installs Firefox")
def test_firefox_shows_a_turn_at_a_table_that_is_not_open(tmp_path):
    with PushService() as service:
        inbox = service.inbox()
        downlink = Downlink(inbox.subscription["endpoint"])
        with (
            serve(downlink, "127.0.0.1", 0, subprotocols=["push-notification"]) as sockets,
            Site(tmp_path, tmp_path / "crenel.db", *QUICK, prepare=service.prepare) as site,
        ):
            threading.Thread(target=sockets.serve_forever, daemon=True).start()
            preferences = {
                "dom.push.serverURL": f"ws://127.0.0.1:{sockets.socket.getsockname()[1]}/",
                "dom.push.testing.allowInsecureServerURL": True,
                "dom.push.connection.enabled": True,
                "remote.prefs.recommended": False,  # one of them turns that connection off
                "permissions.default.desktop-notification": 1,
                "alerts.useSystemBackend": False,
            }
            with engines.firefox(tmp_path, preferences) as firefox:
                host, page = site.create("me", "open", name="Ada", first=0), site.servers[0].url
                firefox.go(f"{page}/about")
                assert firefox.text_of(SIT_DOWN.replace("{id}", host.id)) == "OK"
                firefox.go(f"{page}/about")
                until(lambda: site.sql("SELECT 1 FROM subscriptions"), "a subscription")
                assert host.send(host.get(), "pass").is_success
                ((_, body),) = until(lambda: inbox.posts, "a push")
                headers = {"encoding": "aes128gcm"}
                downlink.send("notification", version="1", data=encoded(body), headers=headers)
                shown = until(lambda: json.loads(firefox.text_of(SHOWN)), "a notification")
    assert shown == [["あなたの番です", "城の登高（相手：Ada）", f"/t/{host.id}"]]
