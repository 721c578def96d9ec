"""The addresses of this server: which to give to friends, and which to answer to."""

import re
import socket
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from crenel.core.errors import BadSetup
from crenel.util.quoting import quote

AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::([0-9]{1,5}))?")
# Containers, virtual machines and tunnels, which a friend's phone is unlikely to be on.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|bridge|tun|tap|utun|wg|zt|tailscale)"
    r"|virtual|vmware|vpn",
    re.IGNORECASE,
)
DEFAULT_PORTS = {"http": 80, "https": 443}


@lru_cache(maxsize=256)
def as_address(host: str) -> IPv4Address | IPv6Address | None:
    """A socket that takes both kinds writes an IPv4 address as `::ffff:192.0.2.1`."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def trusted_proxies(listed: str) -> list[str]:
    """The addresses and networks in `FORWARDED_ALLOW_IPS`, with each IPv4 one in both spellings."""
    trusted = []
    for entry in map(str.strip, listed.split(",")):
        try:
            network = ip_network(entry)
        except ValueError:
            trusted.append(entry)
            continue
        start, spare_bits = network.network_address, network.max_prefixlen - network.prefixlen
        plain = as_address(str(start))
        if isinstance(plain, IPv4Address):
            trusted += [f"{plain}/{32 - spare_bits}", f"::ffff:{plain}/{128 - spare_bits}"]
        else:
            trusted.append(str(network))
    return trusted


def lan_address() -> str | None:
    """The likeliest home-network address, read from the interfaces: no packet is sent."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = as_address(each.ip) if isinstance(each.ip, str) else None
            if address and not (address.is_loopback or address.is_link_local):
                virtual = VIRTUAL.search(adapter.nice_name) is not None
                homely = str(address).startswith("192.168.")
                ranked.append(((virtual, not address.is_private, not homely), str(address)))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def checked_public_url(text: str) -> str:
    """The URL as a browser would send it in `Origin`."""
    try:
        url = urlsplit(text.strip())
        host = (url.hostname or "").encode("idna").decode("ascii")
        port = None if url.port == DEFAULT_PORTS.get(url.scheme) else url.port
        authority = _authority(host, port)
        bare = url.path in ("", "/") and not (url.query or url.fragment or url.username)
        if url.scheme in DEFAULT_PORTS and bare and AUTHORITY.fullmatch(authority):
            return f"{url.scheme}://{authority}"
    except ValueError:
        pass
    raise BadSetup(f"a public URL is like https://games.example.org, with no path: {quote(text)}")


def _authority(host: str, port: int | None) -> str:
    return (f"[{host}]" if ":" in host else host) + ("" if port is None else f":{port}")


def _host_in(authority: str) -> str | None:
    match = AUTHORITY.fullmatch(authority.lower())
    return (match[1] or match[2]).removesuffix(".") if match else None


class Addresses:
    def __init__(
        self, bound: str, port: int, public_url: str | None, allowed_hosts: Iterable[str]
    ) -> None:
        """`bound` is the IP address that the listening socket has."""
        address = ip_address(bound)
        near = ("127.0.0.1" if address.version == 4 else "::1") if address.is_unspecified else bound
        self.local_url = f"http://{_authority(near, port)}"
        self._public_url = None if public_url is None else checked_public_url(public_url)
        self._names = {"localhost", *(_checked_host(name) for name in allowed_hosts)}
        self.share_url = self._public_url
        if self._public_url:
            self._names.add(_checked_host(self._public_url))
        if not address.is_loopback:
            machine = socket.gethostname().lower()
            self._names |= {machine, machine.partition(".")[0] + ".local"}
            reachable = lan_address() if address.is_unspecified else bound
            if reachable and not self.share_url:
                self.share_url = f"http://{_authority(reachable, port)}"

    def answers_to(self, authority: str) -> bool:
        """Another site can point a name of its own at this server, but never a bare address."""
        host = _host_in(authority)
        return host is not None and (host in self._names or as_address(host) is not None)

    def trusts(self, origin: str, authority: str) -> bool:
        """Whether a page from `origin` is this server's own."""
        origin = origin.lower()
        return origin == self._public_url or origin.partition("://")[2] == authority.lower()


def _checked_host(text: str) -> str:
    host = _host_in(text.strip().rpartition("://")[2].removesuffix("/"))
    if host is None:
        raise BadSetup(f"{quote(text)} is not a host name")
    return host
