"""Finds things by the names that people type."""

import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from crenel.core.errors import CrenelError
from crenel.util.quoting import unknown

T = TypeVar("T")


def plain(name: str) -> str:
    """A name without its letter case, stray spaces, full-width letters or curly apostrophes."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


class NameIndex(Generic[T]):
    def __init__(self, kind: str, named: Iterable[tuple[str, T]]) -> None:
        self._kind = kind
        self._exact = dict(named)
        self._plain = {plain(name): thing for name, thing in self._exact.items()}

    def __getitem__(self, name: str) -> T:
        return self._exact[name]

    def find(self, name: str, error: type[CrenelError], source: str = "") -> T:
        if plain(name) not in self._plain:
            raise error(source + unknown(self._kind, name, self._exact))
        return self._plain[plain(name)]
