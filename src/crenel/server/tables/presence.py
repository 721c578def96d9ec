"""Who is following a table, by a socket or by polling."""

from collections.abc import Collection
from typing import NamedTuple


class Presence(NamedTuple):
    holders: frozenset[str] = frozenset()
    spectators: int = 0

    @classmethod
    def of(cls, holders: Collection[str | None]) -> "Presence":
        return cls(frozenset(filter(None, holders)), sum(each is None for each in holders))

    def plus(self, other: "Presence") -> "Presence":
        return Presence(self.holders | other.holders, self.spectators + other.spectators)


NOBODY = Presence()
