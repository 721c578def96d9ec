"""Checks who is asking and how often, and adds the usual headers that an answer lacks."""

from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crenel.server.errors import Refused
from crenel.server.routes.rate_limits import client_of
from crenel.server.routes.services import Services
from crenel.util.quoting import quote

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' blob: data:; font-src 'self'; media-src 'self'; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
HEADERS = {
    b"cache-control": b"no-store",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
}


def json_response(content: bytes | str, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


def error_response(refused: Refused) -> Response:
    response = json_response(to_json(refused.body), refused.status)
    if refused.status in (429, 503):
        response.headers["retry-after"] = str(refused.body.get("retry_after", 1))
    return response


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        policy = POLICY

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                usual = {**HEADERS, b"content-security-policy": policy.encode()}
                message["headers"] = [*(usual | dict(message["headers"])).items()]
            await send(message)

        try:
            host = self._checked_host(Headers(scope=scope))
            # Older Safari does not count a site's own sockets as 'self'.
            policy += "" if "[" in host else f" ws://{host} wss://{host}"
            if scope["type"] == "http" and scope["path"].startswith(("/api/", "/healthz")):
                self._services.requests.spend(client_of(scope))
        except Refused as refused:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})  # which is a 403
                return
            await error_response(refused)(scope, receive, send_with_headers)
            return
        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _checked_host(self, headers: Headers) -> str:
        addresses = self._services.addresses
        host, origin = headers.get("host", ""), headers.get("origin")
        if not addresses.answers_to(host):
            raise Refused(
                403,
                "bad_host",
                f"this server does not answer to {quote(host)}; "
                "start it with --public-url or --allow-host to add that name",
            )
        if origin is not None and not addresses.trusts(origin, host):
            raise Refused(403, "bad_origin", f"pages from {quote(origin)} may not use this server")
        return host
