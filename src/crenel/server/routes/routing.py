"""What the routes share: a bounded reading of the body, and the errors in OpenAPI."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from crenel.core.errors import CrenelError
from crenel.server.errors import Refused, over_limit
from crenel.server.idempotency import KEY_PATTERN
from crenel.server.routes.rate_limits import client_of
from crenel.server.routes.services import HEAVY, services_of
from crenel.server.settings import Limits
from crenel.util.files import decoded, parsed_json

PREFIX = "/api/v1"
LARGE_BODY = 16 * 1024
BODY_LIMITS = {
    "/games/{game}/position": "record_bytes",
    "/records/check": "record_bytes",
    "/records/review": "record_bytes",
    "/records/attempt": "record_bytes",
    "/records/practice": "record_bytes",
    "/games/{game}/upload": "upload_bytes",
    "/games/{game}/import": "upload_bytes",
    "/pictures": "upload_bytes",
}
KEY_HEADER = {
    "in": "header",
    "name": "Idempotency-Key",
    "description": "Random and secret, such as a UUID. A repeat with the same key applies once",
    "schema": {"type": "string", "pattern": KEY_PATTERN},
}
REPEATABLE = {"parameters": [KEY_HEADER]}
# By name, since FastAPI would build a validator of `Error` for each route and status.
ERROR = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}}


class ReadRequest(Request):
    """A request whose body has been read and checked."""

    data: Any = None

    async def body(self) -> bytes:
        return b"{}"  # FastAPI asks only to learn that there is one

    async def json(self) -> Any:
        return self.data


class JsonRoute(APIRoute):
    """Reads any body as JSON, whatever type it claims: `curl -d` calls it a form."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()
        limit = BODY_LIMITS.get(self.path.removeprefix(PREFIX), "body_bytes")
        # A long record is sent again for each step of its replay, and a deck's pictures come one
        # after another. Both must stay affordable.
        weight = 1 if limit == "record_bytes" or self.path == f"{PREFIX}/pictures" else HEAVY

        async def handle(request: Request) -> Response:
            if request.method != "POST":
                return await handler(request)
            services = services_of(request)
            body = await _body_of(request, services.limits, limit)
            if len(body) > LARGE_BODY:
                services.requests.spend(client_of(request.scope), weight * len(body) // LARGE_BODY)
            headers = [pair for pair in request.scope["headers"] if pair[0] != b"content-type"]
            request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
            read = ReadRequest(request.scope)
            read.data = await _data_in(body, services.limits)
            if not isinstance(read.data, dict):
                raise Refused(422, "bad_request", "the body must be a JSON object")
            return await self.shortcut(read) or await handler(read)

        return handle

    async def shortcut(self, request: ReadRequest) -> Response | None:
        """An answer that did not need FastAPI's reading of parameters, if there is one."""


async def _body_of(request: Request, limits: Limits, limit: str) -> bytes:
    """Starlette's own limit has no deadline, and refuses in plain text without naming itself."""
    most = getattr(limits, limit)
    too_large = over_limit(413, limit, most, "the body is too large")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body, began = bytearray(), asyncio.get_running_loop().time()
    try:
        async with asyncio.timeout(limits.client_seconds) as patience:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
                if len(body) > limits.body_bytes:
                    parts = 1 + len(body) / limits.body_bytes
                    patience.reschedule(began + parts * limits.client_seconds)
    except (TimeoutError, ClientDisconnect):
        raise too_slow(limits, "the body") from None
    return bytes(body)


async def _data_in(body: bytes, limits: Limits) -> Any:
    if len(body) <= limits.body_bytes:
        return json_in(body, limits) if body.strip() else {}
    # The extra room is for moves and files. As lists and objects it would take far more memory.
    if body.count(b"[") + body.count(b"{") > limits.body_bytes // 2:
        raise over_limit(413, "body_bytes", limits.body_bytes, "the body has too many parts")
    return await asyncio.to_thread(json_in, body, limits)


def too_slow(limits: Limits, what: str) -> Refused:
    message = f"{what} did not come: the limit client_seconds is {limits.client_seconds}"
    return Refused(408, "too_slow", message)


def json_in(body: bytes | str, limits: Limits) -> Any:
    """Neither `json` nor pydantic can be given a limit on depth."""
    too_deep = over_limit(422, "nesting", limits.nesting, "the JSON is nested too deeply")
    try:
        data = parsed_json(decoded(body, len(body), CrenelError, "body"), CrenelError, "body")
    except CrenelError as error:
        if isinstance(error.__context__, RecursionError):
            raise too_deep from None
        raise Refused(400, "bad_json", str(error)) from None
    level = [data]
    for _ in range(limits.nesting + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return data
        level = [x for each in level for x in (each.values() if isinstance(each, dict) else each)]
    raise too_deep


def new_router(tag: str, route_class: type[JsonRoute] = JsonRoute) -> APIRouter:
    return APIRouter(
        prefix=PREFIX,
        tags=[tag],
        route_class=route_class,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {**ERROR, "description": "Refused; `error` says why"},
            "5XX": {**ERROR, "description": "The database is away, or the server too busy"},
        },
    )
