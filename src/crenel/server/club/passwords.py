"""Hashes and checks passwords, and limits how often one may be guessed."""

import asyncio
import math
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from crenel.server.errors import Refused, over_limit
from crenel.server.storage.club import players
from crenel.server.storage.store import Store

SHORTEST, LONGEST = 8, 200
TRY_SECONDS = 60
# OWASP's least for Argon2id, which suits a small server that is also running games.
HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Passwords:
    def __init__(self, store: Store, tries: int) -> None:
        self._store, self._tries = store, tries
        self._thread = ThreadPoolExecutor(1, "passwords")

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def hashed(self, password: str) -> str:
        if len(password) < SHORTEST:
            message = f"password: it must have at least {SHORTEST} characters"
            raise Refused(422, "bad_request", message, code="short_password", value=SHORTEST)
        return await asyncio.wrap_future(self._thread.submit(HASHER.hash, _bytes(password)))

    async def check(self, player: str, hashed: str | None, password: str) -> None:
        """The tries are counted in the database, so all processes and addresses share them."""
        if hashed is None:
            raise wrong_password()
        if wait := await self._store.query(players.spend_try, player, self._tries, TRY_SECONDS):
            refused = over_limit(429, "wrong_passwords", self._tries, "too many wrong passwords")
            refused.body["retry_after"] = math.ceil(wait)
            raise refused
        try:
            await asyncio.wrap_future(self._thread.submit(HASHER.verify, hashed, _bytes(password)))
        except VerificationError:
            raise wrong_password() from None
        await self._store.query(players.forget_tries, player)


def wrong_password() -> Refused:
    return Refused(403, "wrong_password", "the name or the password is wrong")


def _bytes(password: str) -> bytes:
    """Normalised, since keyboards differ in how they type the same characters."""
    return unicodedata.normalize("NFKC", password).encode("utf-8", "replace")
