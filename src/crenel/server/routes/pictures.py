"""Cards' pictures: storing one, and showing it."""

from collections.abc import Iterable

from fastapi import Response

from crenel.components.pictures import PICTURE_ID, encoded, picture_id
from crenel.server.answers.pictures import StoredPicture
from crenel.server.errors import Refused, over_limit
from crenel.server.routes import bodies
from crenel.server.routes.callers import Anyone, Caller, Id
from crenel.server.routes.routing import new_router
from crenel.server.storage import pictures

router = new_router("variants")
MOST_AT_ONCE = 100  # more than a deck has kinds of card
FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}


@router.post("/pictures", status_code=201)
async def add_picture(body: bodies.File, caller: Anyone) -> StoredPicture:
    """Stores a PNG, JPEG or WebP, encoded again. A card has it once its `art` is this one's."""
    return {"art": await store_picture(caller, body.decoded(), body.label())}


@router.get(
    "/pictures/{id}", response_class=Response, responses={200: {"content": {"image/webp": {}}}}
)
async def get_picture(caller: Anyone, art: Id) -> Response:
    found = await stored_pictures(caller, [art])
    if art not in found:
        raise Refused(404, "not_found", "there is no such picture")
    return Response(found[art], headers=FOR_GOOD, media_type="image/webp")


async def store_picture(caller: Caller, data: bytes, source: str) -> str:
    """Its id. A file that this server encoded itself keeps the one that it has."""
    if await renewed(caller, [picture_id(data)]):
        return picture_id(data)
    services, most = caller.services, caller.limits.picture_megabytes
    services.new_pictures.spend(caller.client)
    content = await services.pictures.ask(caller.client, encoded, data, source)
    kept = services.lab.offers_lab(caller.request)
    if not await services.store.query(pictures.add, content, kept, most * 2**20):
        raise over_limit(422, "picture_megabytes", most, "the server has no room for the picture")
    return picture_id(content)


async def renewed(caller: Caller, names: Iterable[str]) -> set[str]:
    """Those that are stored pictures' ids."""
    ids, kept = _ids_among(names), caller.services.lab.offers_lab(caller.request)
    return await caller.services.store.query(pictures.renew, ids, kept) if ids else set()


async def stored_pictures(caller: Caller, names: Iterable[str]) -> dict[str, bytes]:
    ids = _ids_among(names)
    return await caller.services.store.query(pictures.contents, ids) if ids else {}


def _ids_among(names: Iterable[str]) -> list[str]:
    return [*filter(PICTURE_ID.fullmatch, names)][:MOST_AT_ONCE]
