"""Score sheets: a shared part and one for each seat, which only their game can read."""

import time
from collections.abc import Awaitable, Callable
from functools import cache
from hashlib import sha256

from pydantic_core import PydanticSerializationError, to_json

from crenel.games import engine_class
from crenel.server.answers.sheets import ScoreSheet
from crenel.server.errors import Refused, over_limit
from crenel.server.idempotency import RequestKey
from crenel.server.settings import Limits
from crenel.server.storage.club import sheets
from crenel.server.storage.store import Store
from crenel.server.tables.seating import new_id
from crenel.server.workers import jobs
from crenel.util.json_data import JsonData, JsonObject
from crenel.util.quoting import unknown

QUESTION = "sheet"
SHARED = "shared"
DAY = 24 * 3600
SCORES_KEPT = 200

WorkOut = Callable[..., Awaitable[JsonData]]


class Sheets:
    """`work_out` runs a job at the caller's expense."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        # Every phone at the table asks again and again, mostly for a sheet that has not changed.
        self._scores: dict[bytes, JsonData] = {}

    async def create(
        self,
        game: str,
        shared: JsonObject,
        seats: list[JsonObject],
        key: RequestKey | None,
        work_out: WorkOut,
        spend: Callable[[], None],
    ) -> ScoreSheet:
        sheet_id, fingerprint = new_id(key), key.receipt.fingerprint if key else None
        if not await self._store.query(sheets.find, sheet_id):
            contents = _contents(game, shared, seats)
            for content in contents.values():
                self._check_size(content)
            spend()
            if await self._store.query(sheets.count) >= (most := self._limits.stored_sheets):
                raise over_limit(422, "stored_sheets", most, "the server has too many sheets")
            await self._score(game, contents, work_out)
            await self._store.query(sheets.add, sheet_id, game, fingerprint, contents)
        sheet = await self._find(sheet_id)
        if key:
            key.check(sheet.fingerprint)
        return await self._answer(sheet, work_out)

    async def read(self, sheet_id: str, work_out: WorkOut) -> ScoreSheet:
        return await self._answer(await self._find(sheet_id), work_out)

    async def save(
        self, sheet_id: str, name: str, revision: int, content: JsonObject, work_out: WorkOut
    ) -> ScoreSheet:
        """Saving what a part already holds changes nothing, so a request is safe to repeat."""
        self._check_size(content)
        sheet = await self._find(sheet_id)
        if name not in sheet.parts:
            raise Refused(404, "not_found", unknown("part", name, sheet.parts))
        if not _holds(sheet, name, content):
            saved = False
            if sheet.parts[name]["revision"] == revision:
                await self._score(sheet.game, {**_contents_of(sheet), name: content}, work_out)
                arguments = sheet_id, name, revision, content
                saved = await self._store.query(sheets.replace_part, *arguments)
                sheet = await self._find(sheet_id)
            if not (saved or _holds(sheet, name, content)):
                now = sheet.parts[name]["revision"]
                raise Refused(409, "stale", f"that part is at revision {now}, not {revision}")
        return await self._answer(sheet, work_out)

    async def delete(self, sheet_id: str) -> None:
        await self._store.query(sheets.remove, sheet_id)

    async def clear_old(self) -> None:
        await self._store.query(sheets.clear_older, time.time() - self._limits.sheet_days * DAY)

    def _check_size(self, content: JsonObject) -> None:
        if len(sheets.text_of(content)) > (most := self._limits.sheet_part_bytes):
            raise over_limit(413, "sheet_part_bytes", most, "that part of the sheet is too large")
        try:
            to_json(content)
        except PydanticSerializationError:  # once stored, it would spoil every answer
            raise Refused(422, "bad_request", "content: some text is not Unicode") from None

    async def _find(self, sheet_id: str) -> sheets.StoredSheet:
        if sheet := await self._store.query(sheets.find, sheet_id):
            return sheet
        raise no_such_sheet()

    async def _answer(self, sheet: sheets.StoredSheet, work_out: WorkOut) -> ScoreSheet:
        return {
            "id": sheet.id,
            "game": sheet.game,
            "expires_at": sheet.updated_at + self._limits.sheet_days * DAY,
            "parts": sheet.parts,
            "score": await self._score(sheet.game, _contents_of(sheet), work_out),
        }

    async def _score(
        self, game: str, contents: dict[str, JsonObject], work_out: WorkOut
    ) -> JsonData:
        """This is the check of a part too: the game refuses what it cannot read."""
        seats = [contents[name] for name in _seat_names(game)]
        question = {**contents[SHARED], "seats": seats}
        digest = sha256(sheets.text_of({game: question}).encode()).digest()
        score = self._scores.pop(digest, None)
        if score is None:
            score = await work_out(jobs.answer, game, None, QUESTION, question)
        self._scores[digest] = score
        if len(self._scores) > SCORES_KEPT:
            del self._scores[next(iter(self._scores))]
        return score


def no_such_sheet() -> Refused:
    return Refused(404, "no_such_sheet", "there is no such score sheet")


@cache
def _seat_names(game: str) -> list[str]:
    return [str(seat) for seat in range(max(engine_class(game).player_counts))]


def _contents(game: str, shared: JsonObject, seats: list[JsonObject]) -> dict[str, JsonObject]:
    """Every seat that the game can have gets a part, so that players can be added later."""
    names = _seat_names(game)
    if QUESTION not in engine_class(game).data_types.answers:
        raise Refused(404, "not_found", f"{game} has no score sheet")
    if len(seats) > len(names):
        raise Refused(422, "bad_request", f"seats: {game} has at most {len(names)}")
    contents = {name: seats[at] if at < len(seats) else {} for at, name in enumerate(names)}
    return {**contents, SHARED: {"players": len(seats) or len(names), **shared}}


def _contents_of(sheet: sheets.StoredSheet) -> dict[str, JsonObject]:
    return {name: part["content"] for name, part in sheet.parts.items()}


def _holds(sheet: sheets.StoredSheet, name: str, content: JsonObject) -> bool:
    return sheets.text_of(sheet.parts[name]["content"]) == sheets.text_of(content)
