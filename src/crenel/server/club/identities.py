"""Whose a player's token is. It is remembered, so that a move need not ask the database."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from crenel.server.idempotency import RequestKey
from crenel.server.storage.club import devices
from crenel.server.storage.club.devices import Identity
from crenel.server.storage.store import Store
from crenel.server.tables.seating import holder_of, new_token

# No seat's token has a dot, so one of those never costs a query.
PREFIX = "player."
REMEMBERED = 20_000


def new_player_token(key: RequestKey | None) -> str:
    return PREFIX + new_token(key)


class Identities:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: OrderedDict[str, Identity] = OrderedDict()
        self._revocations = -1
        self._sessions: dict[Callable[[], object], str] = {}

    async def find(self, token: str, fresh: bool) -> Identity | None:
        """Unless `fresh`, a change that another process made may take until `recheck` to show."""
        digest, known = holder_of(token), self._known
        if not fresh and digest in known:
            known.move_to_end(digest)
            return known[digest]
        found = (await self._store.query(devices.identities, [digest])).get(digest)
        # If `recheck` ran meanwhile, this goes into the dictionary that it threw away.
        known.pop(digest, None)
        if found:
            known[digest] = found
            if len(known) > REMEMBERED:
                known.popitem(last=False)
        return found

    @contextmanager
    def session(self, identity: Identity | None, end: Callable[[], object]) -> Iterator[None]:
        """Calls `end` if the device is signed out, or its player barred, within the block."""
        if identity:
            self._sessions[end] = identity.device
        try:
            yield
        finally:
            self._sessions.pop(end, None)

    async def recheck(self) -> None:
        revocations = await self._store.query(devices.revocations)
        if revocations == self._revocations:
            return
        self._known, sessions = OrderedDict(), dict(self._sessions)
        found = await self._store.query(devices.identities, set(sessions.values()))
        self._revocations = revocations
        for end, digest in sessions.items():
            if (digest not in found or found[digest].barred) and end in self._sessions:
                end()
