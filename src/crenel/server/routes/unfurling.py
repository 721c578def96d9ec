"""What a chat app shows for a link to a page: its Open Graph and Twitter tags.

A crawler has no token, so a card holds only what any spectator is shown.
"""

import asyncio
from collections.abc import Awaitable, Callable
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from starlette.requests import Request

from crenel.games import GAMES
from crenel.server import wording
from crenel.server.errors import Refused
from crenel.server.routes.rate_limits import client_of
from crenel.server.routes.services import services_of
from crenel.server.storage import reading
from crenel.server.storage.club.playtests import links
from crenel.server.storage.club.tournaments.reading import head_of, row_of
from crenel.server.storage.store import Store
from crenel.server.tables.seating import TABLE_ID
from crenel.server.wording import Words

PICTURES = "/covers/"
WIDTH, HEIGHT = 1200, 630
# People wait for this page too, so a silent database is soon given up on.
PATIENCE_SECONDS = 2


class Card(NamedTuple):
    """All of it is plain text."""

    title: str
    description: str
    game: str | None = None  # whose cover to show
    unlisted: bool = False  # search engines are asked to leave the page out


async def _table_card(store: Store, words: Words, table_id: str) -> Card | None:
    if not TABLE_ID.fullmatch(table_id):
        return None
    game, table = (await store.query(reading.outlines, [table_id])).get(table_id, ("", None))
    if table is None or game not in GAMES:
        return None
    title = words(f"{game}.title")
    if table.status != "waiting":
        names = words.names(table, range(len(table.seats)))
        return Card(title, words(f"unfurl.{table.status}", names=names), game, unlisted=True)
    host = next((seat.name for seat in table.seats if seat.holder == table.host), None)
    heading = words("unfurl.invitation" if host else "unfurl.open_table", name=host, game=title)
    free = sum(seat.kind == "open" for seat in table.seats)
    seats = words("unfurl.seats", free=free, seats=len(table.seats), blurb=words(f"{game}.blurb"))
    return Card(heading, seats, game, unlisted=True)


async def _tournament_card(store: Store, words: Words, tournament: str) -> Card | None:
    head = head_of(await store.query(row_of, tournament))
    stage = "cancelled" if head["cancelled"] else head["status"]
    text = words(f"unfurl.tournament.{stage}", game=words(f"{head['game']}.title"))
    return Card(head["name"], text, head["game"], unlisted=not head["listed"])


async def _playtest_card(store: Store, words: Words, playtest: str) -> Card | None:
    link = await store.query(links.get, playtest)
    stage = "closed" if link.closed else "open"
    text = words(f"unfurl.playtest.{stage}", game=words(f"{link.game}.title"))
    return Card(words("unfurl.playtest", name=link.name), text, link.game, unlisted=True)


# For a page `/{kind}/{id}` whose card is in the database. Each gives None if there is no such id.
STORED_CARDS: dict[str, Callable[[Store, Words, str], Awaitable[Card | None]]] = {
    "t": _table_card,
    "replay": _table_card,
    "review": _table_card,
    "tournaments": _tournament_card,
    "playtests": _playtest_card,
}
GAME_PAGES = {"new", "rules", "learn", "lab"}
# The pages that have words of their own, and the game whose cover each shows.
OTHER_PAGES = {
    "daily": "ludwig",
    "scorer": "ludwig",
    "lobby": None,
    "tournaments": None,
    "leaderboards": None,
    "welcome": None,
}


async def head_tags(request: Request) -> str:
    words = Words(wording.language_for(request.headers.get("accept-language", "")))
    path, base_url = request.scope["path"], services_of(request).base_url(request)
    _, kind, name, *_ = f"{path}//".split("/")
    card = await _stored_card(request, words, kind, name) or _fixed_card(words, kind, name)
    properties = {
        "og:type": "website",
        "og:site_name": "Crenel",
        "og:title": card.title,
        "og:description": card.description,
        "og:url": base_url + quote(path),
        "og:image": f"{base_url}{PICTURES}{card.game or 'crenel'}.jpg",
        "og:image:width": str(WIDTH),
        "og:image:height": str(HEIGHT),
        "og:image:alt": words(f"{card.game}.title") if card.game else "Crenel",
    }
    names = {"description": card.description, "twitter:card": "summary_large_image"}
    names |= {
        f"twitter:{key}": properties[f"og:{key}"] for key in ("title", "description", "image")
    }
    names |= {"robots": "noindex"} if card.unlisted else {}
    return "".join(
        f'<meta {attribute}="{key}" content="{escape(text)}" />\n'
        for attribute, tags in (("property", properties), ("name", names))
        for key, text in tags.items()
    )


async def _stored_card(request: Request, words: Words, kind: str, name: str) -> Card | None:
    if kind not in STORED_CARDS or not name:
        return None
    services = services_of(request)
    try:
        services.requests.spend(client_of(request.scope))
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await STORED_CARDS[kind](services.store, words, name)
    except (Refused, TimeoutError):
        return None


def _fixed_card(words: Words, kind: str, name: str) -> Card:
    if kind in GAME_PAGES and name in GAMES:
        title = words(f"unfurl.{kind}", game=words(f"{name}.title"))
        return Card(title, words(f"{name}.blurb"), name)
    page = kind if kind in OTHER_PAGES else "home"
    return Card(words(f"unfurl.{page}"), words(f"unfurl.{page}.text"), OTHER_PAGES.get(page))
