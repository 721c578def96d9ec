"""Finding the address that friends can reach, among made-up interfaces and with no socket."""

import socket

import ifaddr
import pytest

from crenel import BadSetup
from crenel.server.addresses import Addresses, checked_public_url, lan_address
from crenel.server.startup import run


@pytest.fixture
def interfaces(monkeypatch):
    def have(**addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    for name in ("socket", "getaddrinfo", "gethostbyname", "getfqdn"):
        monkeypatch.setattr(socket, name, None)
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    return have


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"virbr0": "192.168.122.1", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"eth0": "10.8.0.2", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"Hyper-V Virtual Adapter": "192.168.9.1", "Wi-Fi": "192.168.1.5"}, "192.168.1.5"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": ("fe80::1", 0, 2)}, None),
    ],
)
def test_the_home_networks_address_is_preferred(interfaces, addresses, chosen):
    interfaces(**addresses)
    assert lan_address() == chosen


@pytest.mark.parametrize(
    ("bound", "public", "local", "shared"),
    [
        ("127.0.0.1", None, "http://127.0.0.1:80", None),
        ("::1", None, "http://[::1]:80", None),
        ("0.0.0.0", None, "http://127.0.0.1:80", "http://192.168.1.20:80"),
        ("10.0.0.7", None, "http://10.0.0.7:80", "http://10.0.0.7:80"),
        ("0.0.0.0", "https://games.example", "http://127.0.0.1:80", "https://games.example"),
    ],
)
def test_links_carry_the_address_that_friends_can_reach(interfaces, bound, public, local, shared):
    interfaces(lo="127.0.0.1", wlan0="192.168.1.20")
    addresses = Addresses(bound, 80, public, [])
    assert (addresses.local_url, addresses.share_url) == (local, shared)


def test_a_shared_server_answers_to_addresses_and_its_own_names(interfaces):
    interfaces(wlan0="192.168.1.20")
    shared = Addresses("0.0.0.0", 8000, None, [])
    for host in ("192.168.1.20:8000", "[::1]:8000", "localhost", "den:8000", "Den.local.:8000"):
        assert shared.answers_to(host)
    for host in (
        "",
        "den.example",
        "localhost.example",
        "127.0.0.1.example",
        "a@localhost",
        "den;",
    ):
        assert not shared.answers_to(host)
    assert not Addresses("127.0.0.1", 8000, None, []).answers_to("den")


def test_a_public_url_is_spelt_as_a_browser_would():
    assert checked_public_url(" HTTP://Games.Example:80/ ") == "http://games.example"
    assert checked_public_url("https://城.example:8443") == "https://xn--uis.example:8443"
    for text in ("games.example", "ftp://a", "http://", "http://a/b", "http://a:x", "http://u@a"):
        with pytest.raises(BadSetup, match="public URL"):
            checked_public_url(text)


def test_the_page_is_opened_only_where_there_is_a_display(monkeypatch):
    monkeypatch.setattr(run.sys, "platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION"):
        monkeypatch.delenv(name, raising=False)
    assert not run.has_display()
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert run.has_display()
    monkeypatch.setattr(run.sys, "platform", "darwin")
    assert run.has_display()
    monkeypatch.setenv("SSH_CONNECTION", "remote")
    assert not run.has_display()
