"""How much one client may ask for."""

import math
import time
from ipaddress import IPv6Network

from starlette.types import Scope

from crenel.server.addresses import as_address
from crenel.server.errors import over_limit
from crenel.server.settings import Limits

CLIENTS_REMEMBERED = 50_000
NAT64 = IPv6Network("64:ff9b::/96")


def client_of(scope: Scope) -> str:
    """A client is an address. A household has one under IPv4, and a whole /64 under IPv6."""
    host: str = (scope.get("client") or ("",))[0]
    address = as_address(host) if ":" in host else None
    if address is None:
        return host
    # Behind a translator, the whole of IPv4 would otherwise be one household.
    return str(address) if address.version == 4 or address in NAT64 else address.packed[:8].hex()


class RateLimiter:
    """A token bucket for each client, which holds one period's worth.

    The `limits` package has only windows, which would lock a client out until the hour is up.
    """

    def __init__(self, limits: Limits, name: str, seconds: float, what: str) -> None:
        self._name, self._count, self._what = name, getattr(limits, name), what
        self._per_second = self._count / seconds
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, client: str, cost: int = 1) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(client, (self._count, now))
        left = min(self._count, left + (now - then) * self._per_second)
        cost = min(cost, self._count - 1) or 1
        # Put back last, so that the first is the one idle longest.
        self._buckets[client] = (left if left < cost else left - cost, now)
        if len(self._buckets) > CLIENTS_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if left < cost:
            refused = over_limit(429, self._name, self._count, self._what)
            refused.body["retry_after"] = math.ceil((cost - left) / self._per_second)
            raise refused
