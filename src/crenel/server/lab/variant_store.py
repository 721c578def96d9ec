"""Saved variants: who may change them, and the JSON that each is stored as."""

import asyncio
import hashlib
import json
import logging
import re
import time
import unicodedata
from pathlib import Path
from typing import cast

from pydantic import RootModel

from crenel.components.schema import id_from, validated
from crenel.core.errors import BadComponents
from crenel.server.answers import SavedVariant, VariantFile, VariantKey, VariantOutline
from crenel.server.errors import Refused
from crenel.server.idempotency import RequestKey
from crenel.server.lab.owners import Designer
from crenel.server.storage import variants
from crenel.server.storage.store import Store
from crenel.server.storage.variants import FILE_LIMIT, Revision
from crenel.util.files import decoded, parsed_json
from crenel.util.quoting import quote

log = logging.getLogger("crenel")
FORMAT = 1
EARLIER_LISTED = 50


class VariantStore:
    """Nothing is ever erased: what is replaced or deleted stays as an earlier revision."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder

    async def import_files(self) -> None:
        for error in await self._store.query(variants.import_files, self._folder):
            log.warning("%s cannot be read: %s", error.filename, error.strerror)

    async def listed(self, game: str, who: Designer) -> list[list[VariantOutline]]:
        """The current ones, and the earlier. One that cannot be read is listed with its `fault`."""
        await self.import_files()
        whose = None if who.is_operator else who.owner
        current = await self._store.query(variants.current, game)
        earlier = await self._store.query(variants.earlier, game, whose, EARLIER_LISTED)
        return [await asyncio.to_thread(_outlines, each, who) for each in (current, earlier)]

    async def opened(self, game: str, key: str, number: int | None, who: Designer) -> SavedVariant:
        stored = await self._found(game, key, number)
        if number is not None:
            who.check_may_change(stored.owner, "variant")  # what was withdrawn is not on show
        return _whole(stored, who)

    async def save(
        self,
        saved: VariantFile,
        who: Designer,
        replace: bool,
        expected: int | None,
        key: RequestKey | None,
    ) -> SavedVariant:
        """`expected` is the revision that the caller means to replace."""
        game, name, variant_id = saved["game"], saved["name"], _id_of(saved["name"])
        content = json.dumps(saved, ensure_ascii=False, indent=1).encode() + b"\n"
        while True:
            last = await self._store.query(variants.one, game, variant_id, None)
            if key and last and (last.request or "").startswith(key.receipt[0]):
                key.check((last.request or "").removeprefix(key.receipt[0]))
                return _whole(last, who)
            owner: str | None = who.owner
            if last and last.content is not None:
                if not replace:
                    message = f"a variant is already named {quote(name)}"
                    raise Refused(409, "name_taken", message, **_key_of(last, who))
                _check_change(last, who, expected)
                owner = last.owner
            number = last.revision + 1 if last else 1
            request = "".join(key.receipt) if key else None
            added = Revision(variant_id, number, saved["saved_at"], owner, content, request)
            if await self._store.query(variants.add, game, added):
                return _whole(added, who)

    async def delete(self, game: str, key: str, who: Designer, expected: int | None) -> None:
        while True:
            last = await self._found(game, key, None)
            _check_change(last, who, expected)
            deletion = Revision(key, last.revision + 1, time.time(), last.owner, None)
            if await self._store.query(variants.add, game, deletion):
                return

    async def _found(self, game: str, key: str, number: int | None) -> Revision:
        await self.import_files()
        stored = await self._store.query(variants.one, game, key, number)
        if stored is None or stored.content is None:
            raise Refused(404, "no_such_variant", "there is no such variant")
        return stored


def _check_change(last: Revision, who: Designer, expected: int | None) -> None:
    who.check_may_change(last.owner, "variant")
    if expected not in (None, last.revision):
        message = f"the variant has been saved again since revision {expected}"
        raise Refused(409, "variant_changed", message, **_key_of(last, who))


def _key_of(stored: Revision, who: Designer) -> VariantKey:
    return {"id": stored.id, "revision": stored.revision, "yours": who.may_change(stored.owner)}


def _whole(stored: Revision, who: Designer) -> SavedVariant:
    return {**_key_of(stored, who), **_read(stored)}


def _outlines(revisions: list[Revision], who: Designer) -> list[VariantOutline]:
    found: list[VariantOutline] = []
    for stored in revisions:
        try:
            saved = _read(stored)
            outline = {"name": saved["name"], "saved_at": saved["saved_at"]}
        except BadComponents as error:
            outline = {"name": f"{stored.id}.json", "saved_at": 0, "fault": str(error)}
        found.append(cast(VariantOutline, {**_key_of(stored, who), **outline}))
    return sorted(found, key=lambda each: -each["saved_at"])


def _id_of(name: str) -> str:
    """Safe as a file's name on every system, and the same whatever the letter case."""
    folded = unicodedata.normalize("NFC", name).casefold()
    readable = re.sub(r"^card_[0-9a-f]{8}$", "variant", id_from(folded))
    return f"{readable}-{hashlib.sha256(folded.encode()).hexdigest()[:10]}"


def _read(stored: Revision) -> VariantFile:
    source = f"{stored.id}.json"
    text = decoded(stored.content or b"", FILE_LIMIT, BadComponents, source)
    data = parsed_json(text, BadComponents, source)
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise BadComponents(f"{source}: format {quote(data['format'])} needs a newer Crenel")
    return validated(RootModel[VariantFile], data, BadComponents, source).root
