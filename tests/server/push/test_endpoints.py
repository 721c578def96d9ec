"""Which addresses the server would post to. These are only texts: nothing here opens a socket."""

import pytest

from crenel.server.push.endpoints import service_of
from crenel.server.push.keys import contact_for

KNOWN = "fcm.googleapis.com"


@pytest.mark.parametrize(
    ("service", "rest"),
    [
        (f"https://{KNOWN}", "/fcm/send/a-B_1:APA91b"),
        ("https://jmt17.google.com", "/fcm/send/a:b"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/gAAAAAB-_=="),
        ("https://web.push.apple.com", "/QGx-_1"),
        ("https://wns2-ln2p.notify.windows.com", "/w/?token=BQYAAA%2bx%2f%3d"),
    ],
)
def test_the_browsers_services_are_known(service, rest):
    assert service_of(service + rest) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        f"http://{KNOWN}/a",
        f"//{KNOWN}/a",
        f" https://{KNOWN}/a",
        f"https://{KNOWN}",
        f"https://{KNOWN}:8443/a",
        f"https://{KNOWN}./a",
        f"https://me@{KNOWN}/a",
        f"https://{KNOWN}@other.test/a",
        f"https://{KNOWN}\\@other.test/a",
        f"https://{KNOWN}.other.test/a",
        f"https://other.test/{KNOWN}/a",
        "https://other.test#.push.apple.com/a",
        "https://other.test?.notify.windows.com/a",
        f"https://{KNOWN}/a\n",
        f"https://{KNOWN}/a\r\nhost: other.test",
        f"https://{KNOWN}/城",
        "https://127.0.0.1/a",
    ],
)
def test_nothing_else_is(endpoint):
    assert service_of(endpoint) is None


@pytest.mark.parametrize(
    ("site", "contact"),
    [
        ("https://games.test:8443", "https://games.test"),
        ("http://localhost:8000", "https://localhost"),
        ("http://[::1]:8000", "https://localhost"),
    ],
)
def test_a_service_is_given_the_sites_name(site, contact):
    assert contact_for(site) == contact
