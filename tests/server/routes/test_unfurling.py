"""The card that a chat app makes of a link."""

import time
from html.parser import HTMLParser
from io import BytesIO

import pytest
import sqlalchemy as sa
from PIL import Image

import crenel
from crenel.server.live import cache
from crenel.server.routes import unfurling
from crenel.server.storage import reading
from tests.server.site import finish

PAGES = ["/", "/about", "/t/none", "/t/%22%3E", "/rules/chess"]
PAGES += [f"/{kind}" for kind in unfurling.OTHER_PAGES]
PAGES += [f"/{kind}/{game}" for kind in sorted(unfurling.GAME_PAGES) for game in crenel.GAMES]


class Head(HTMLParser):
    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.tags, self.scripts = {}, 0
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.scripts += tag == "script"
        if tag == "meta" and "content" in found:
            self.tags[found.get("property") or found["name"]] = found["content"]


def fetch(site, path, **headers):
    return site.http.get(site.servers[0].url + path, headers=headers)


def card(site, path, language="en"):
    return Head(fetch(site, path, **{"accept-language": language})).tags


def test_an_invitation_names_its_game_and_host_and_then_follows_the_table(site):
    host = site.create("me", "open", "easy", name="Ada")
    path, url = f"/t/{host.id}", site.servers[0].url
    tags = card(site, f"{path}?from=chat")
    assert tags["og:title"] == "Ada invites you to play The Castle’s Ascension"
    assert tags["og:description"].startswith("Open seats: 1 of 3. A quick")
    assert (tags["og:url"], tags["og:image"]) == (url + path, f"{url}/covers/ascension.jpg")
    assert (tags["twitter:card"], tags["robots"]) == ("summary_large_image", "noindex")
    assert card(site, path, "ja-JP,en;q=0.8")["og:title"].startswith("Adaさんから")

    known = {"if-none-match": fetch(site, path).headers["etag"]}
    assert fetch(site, path, **known).status_code == 304
    guest = host.invite()
    changed = Head(fetch(site, path, **known)).tags
    assert changed["og:description"] == "Watch the game: Ada, Player 2, Easy bot."
    finish([host, guest])
    assert card(site, f"/replay/{host.id}")["og:description"].startswith("A finished game")


def test_a_name_stays_text(plain_site):
    name = '"><script>{game}</head>&amp;\\1'
    host = plain_site.create("me", "open", name=name)
    head = Head(fetch(plain_site, f"/t/{host.id}"))
    assert head.tags["og:title"] == f"{name} invites you to play The Castle’s Ascension"
    assert head.scripts == Head(fetch(plain_site, "/")).scripts


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_has_a_card_whose_picture_other_sites_may_load(plain_site, language):
    cards = {path: card(plain_site, path, language) for path in PAGES}
    assert all(tags["og:title"] and tags["description"] for tags in cards.values())
    assert cards["/daily"]["og:image"].endswith("/ludwig.jpg")
    pictures = {tags["og:image"] for tags in cards.values()}
    assert len(pictures) == len(crenel.GAMES) + 1
    for url in pictures:
        picture = plain_site.http.get(url)
        assert picture.headers["cross-origin-resource-policy"] == "cross-origin"
        assert Image.open(BytesIO(picture.content)).size == (1200, 630)
        assert len(picture.content) < 300_000  # above which WhatsApp shows none
    assert fetch(plain_site, "/").headers["cross-origin-resource-policy"] == "same-origin"


def forbid_replays():
    cache._replay = None


def test_a_crawler_replays_nothing_and_is_given_the_public_address(own_site):
    site = own_site("--public-url", "https://games.test", prepare=[__name__, "forbid_replays"])
    host, _ = site.friends()
    site.restart()
    tags = card(site, f"/t/{host.id}")
    assert tags["og:description"] == "Watch the game: Host, Guest 1."
    assert tags["og:image"] == "https://games.test/covers/ascension.jpg"
    assert "cannot be replayed" not in site.log


def lose_database(how):
    def outlines(*_):
        time.sleep(60 if how == "silent" else 0)
        raise sa.exc.OperationalError("", None, OSError("away"))

    unfurling.PATIENCE_SECONDS, reading.outlines = 0.1, outlines


@pytest.mark.parametrize("how", ["refusing", "silent"])
def test_the_page_comes_while_the_database_is_away(own_site, how):
    site = own_site("--limit", "database_seconds=600", prepare=[__name__, "lose_database", how])
    assert card(site, "/t/abc")["og:title"] == "Crenel: three castles to build"
    site.servers[0].kill()
