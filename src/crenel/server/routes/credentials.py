"""Finds the player behind a request, by its token or by the page's cookie."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from crenel.server.club.identities import PREFIX
from crenel.server.errors import Refused, barred
from crenel.server.routes.services import services_of
from crenel.server.storage.club.devices import Identity

COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
COOKIE_PATH = "/api"


def is_players(token: str | None) -> bool:
    return token is not None and token.startswith(PREFIX)


async def identify(connection: HTTPConnection, token: str | None, fresh: bool) -> Identity | None:
    """A seat's token stands alone. A cookie that is no longer good counts as none."""
    offered = cookie_token(connection) if token is None else token
    if offered is None or not is_players(offered):
        return None
    found = await services_of(connection).club.identities.find(offered, fresh)
    if token is None:
        return None if found is None or found.barred else found
    if found is None:
        raise Refused(403, "unknown_token", "that device has been signed out")
    if found.barred:
        raise barred()
    return found


def cookie_token(connection: HTTPConnection) -> str | None:
    """Only from our own page: another site can send none of these past the guard's checks."""
    headers = connection.headers
    site = headers.get("sec-fetch-site")
    if site == "same-origin" or "origin" in headers or "x-requested-with" in headers:
        return connection.cookies.get(_cookie_name(connection))
    return None


def set_cookie(connection: HTTPConnection, response: Response, token: str | None) -> None:
    """None clears it."""
    response.set_cookie(
        _cookie_name(connection),
        token or "",
        max_age=COOKIE_SECONDS if token else 0,
        path=COOKIE_PATH,
        secure=services_of(connection).is_https(connection),
        httponly=True,
        samesite="strict",
    )


def _cookie_name(connection: HTTPConnection) -> str:
    """Cookies ignore ports, so two clubs on one machine would otherwise sign each other out."""
    return f"crenel-{services_of(connection).club.site.id}"
