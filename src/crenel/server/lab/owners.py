"""Whose a saved variant or a playtest is."""

from hashlib import sha256
from typing import NamedTuple

from crenel.server.errors import Refused

OPERATOR = "operator"


class Designer(NamedTuple):
    owner: str
    client: str  # what limits count by, since a token costs nothing

    @classmethod
    def remote(cls, holder: str | None, address: str) -> "Designer":
        """Known by their token, or without one by their address."""
        client = "at-" + sha256(address.encode()).hexdigest()[:16]
        return cls(holder or client, client)

    @property
    def is_operator(self) -> bool:
        return self.owner == OPERATOR

    def may_change(self, owner: str | None) -> bool:
        return self.is_operator or self.owner == owner

    def check_may_change(self, owner: str | None, what: str) -> None:
        if not self.may_change(owner):
            raise Refused(403, "not_owner", f"that {what} is someone else's")


LOCAL_OPERATOR = Designer(OPERATOR, OPERATOR)
