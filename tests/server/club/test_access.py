"""Who may call each route. A new route fails here until it is in the table."""

import json
import re

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from crenel.server.routes.description import all_routes
from tests.server.club.tournaments.organising import TERMS
from tests.server.site import GAME, ok
from tests.servers import PATIENCE

# Each caller may do all that those before it may, but a seat's token is no player's.
ANYONE = {"nobody", "stranger", "seat token", "seated", "host"}
PLAYERS = {"stranger", "seated", "host"}
SEATED = {"seat token", "seated", "host"}
SEAT_1 = {"seat token", "seated"}
HOST = {"host"}
NOBODY = set()
PASSWORD = "a long password"

# A route, who is not refused with a 403, and a body that gets as far as that check.
ACCESS = {
    "GET /games": (ANYONE,),
    "GET /games/{game}/components": (ANYONE,),
    "GET /games/{game}/expansions/{name}": (ANYONE,),
    "POST /games/{game}/position": (ANYONE,),
    "POST /games/{game}/questions/{name}": (ANYONE,),
    "POST /games/{game}/rules": (ANYONE, {"players": 9}),
    "POST /games/{game}/upload": (ANYONE,),
    "POST /games/{game}/import": (ANYONE,),
    "POST /games/{game}/printables": (ANYONE,),
    "POST /pictures": (ANYONE,),
    "GET /pictures/{id}": (ANYONE,),
    "POST /records/check": (ANYONE,),
    "POST /records/review": (ANYONE,),
    "POST /records/attempt": (ANYONE,),
    "POST /records/practice": (ANYONE,),
    "POST /summaries": (ANYONE, {"tables": []}),
    "POST /tables": (ANYONE, {"game": GAME, "seats": ["me", "open"]}),
    "GET /tables/{id}": (ANYONE,),
    "GET /tables/{id}/events": (ANYONE,),
    "GET /tables/{id}/messages": (ANYONE,),
    "GET /tables/{id}/components": (ANYONE,),
    "GET /tables/{id}/live": (ANYONE,),
    "GET /tables/{id}/record": (NOBODY,),  # before the end
    "POST /tables/{id}/poll": (ANYONE, {"watcher": "w", "leaving": True}),
    "POST /tables/{id}/join": (ANYONE,),
    "POST /tables/{id}/moves": (SEATED, {"version": 0, "moves": []}),
    "POST /tables/{id}/preview": (SEATED, {"version": 0, "moves": []}),
    "POST /tables/{id}/hint": (SEATED, {"version": 0}),
    "POST /tables/{id}/undo": (SEATED, {"version": 0}),
    "POST /tables/{id}/chat": (SEATED, {"text": "hello"}),
    "POST /tables/{id}/rematch": (SEATED,),
    "POST /tables/{id}/abandon": (SEATED,),
    "POST /tables/{id}/resign": (SEATED,),
    "POST /tables/{id}/first": (HOST, {"first": 0}),
    "POST /tables/{id}/seats/{seat}/fill": (HOST, {"with": "easy"}),
    "POST /tables/{id}/seats/{seat}/link": (HOST,),
    "POST /tables/{id}/seats/{seat}/leave": (SEATED,),
    "POST /tables/{id}/seats/{seat}/name": (SEAT_1,),
    "POST /tables/{id}/seats/{seat}/return": (SEAT_1,),
    # Players
    "POST /players": (ANYONE,),
    "POST /sessions": (NOBODY, {"name": "nobody has it", "password": PASSWORD}),
    "POST /links/check": (NOBODY, {"code": "wrong"}),
    "POST /links/use": (NOBODY, {"code": "wrong"}),
    "GET /session": (ANYONE,),
    "GET /me": (PLAYERS,),
    "POST /me": (PLAYERS,),
    "POST /me/claims": (PLAYERS, {"tables": []}),
    "GET /me/devices": (PLAYERS,),
    "POST /me/devices/link": (PLAYERS,),
    "POST /me/devices/{id}/sign-out": (PLAYERS,),
    "GET /me/data": (PLAYERS,),
    "POST /me/delete": (PLAYERS,),
    # History and ratings
    "GET /me/tables": (PLAYERS,),
    "GET /players/{id}": (ANYONE,),
    "GET /players/{id}/tables": (ANYONE,),
    "GET /leaderboards/{game}": (ANYONE,),
    # The lobby
    "GET /lobby": (ANYONE,),
    "POST /lobby/play": (PLAYERS, {"game": "no such game"}),
    # Tournaments
    "GET /tournaments": (ANYONE,),
    "POST /tournaments": (PLAYERS, TERMS),
    "GET /tournaments/{id}": (ANYONE,),
    "GET /tournaments/{id}/standings.csv": (ANYONE,),
    "POST /tournaments/{id}/join": (PLAYERS,),
    "POST /tournaments/{id}/withdraw": (PLAYERS,),
    "POST /tournaments/{id}/start": (HOST,),
    "POST /tournaments/{id}/cancel": (HOST,),
    "POST /tournaments/{id}/results": (HOST, {"round": 1, "table": 1, "places": None}),
    "POST /tournaments/{id}/entrants": (HOST, {"name": "Ada"}),
    "POST /tournaments/{id}/entrants/{entrant}/remove": (HOST,),
    "POST /tournaments/{id}/entrants/{entrant}/readmit": (HOST,),
    # The daily castle; `test_daily.py` has who may see a daily table
    "GET /daily": (ANYONE,),
    "POST /daily/play": (PLAYERS,),
    "GET /daily/days": (ANYONE,),
    "GET /daily/days/{day}": (ANYONE,),
    # Push
    "GET /push": (ANYONE,),
    "POST /me/push": (PLAYERS,),
    "POST /me/push/stop": (PLAYERS,),
    # Playtest links
    "POST /playtests": (ANYONE,),
    "GET /playtests": (ANYONE,),
    "GET /playtests/{id}": (ANYONE,),
    "POST /playtests/{id}/tables": (ANYONE, {"seats": ["me", "open"]}),
    "GET /playtests/{id}/results": (HOST,),
    "GET /playtests/{id}/figures": (HOST,),
    "GET /playtests/{id}/export": (HOST,),
    "POST /playtests/{id}/close": (HOST,),
    "POST /playtests/{id}/delete": (HOST,),
    "GET /tables/{id}/seats/{seat}/feedback": (SEAT_1,),
    "POST /tables/{id}/seats/{seat}/feedback": (SEAT_1,),
    # Score sheets
    "POST /sheets": (ANYONE,),
    "GET /sheets/{id}": (ANYONE,),
    "POST /sheets/{id}/parts/{part}": (ANYONE,),
    "POST /sheets/{id}/delete": (ANYONE,),
}
# These go by the caller's address and not by who they are, which `tests/server/lab` covers.
BY_ADDRESS = "/lab/"


def routes():
    return {
        f"{method} {route.path.removeprefix('/api/v1')}"
        for route in all_routes()
        for method in getattr(route, "methods", set()) - {"HEAD"}
        if route.path.startswith("/api/v1/") and not route.path.endswith("openapi.json")
    }


class Scene:
    """A game in play between two players, and a third who has no part in it."""

    def __init__(self, site):
        self.site = site
        self.host, self.seated, self.stranger = (site.player() for _ in range(3))
        table = self.host.create("me", "open", hints=True)
        self.table_id, seat_token = table.id, self.seated.at(table.id).post("/join")["token"]
        self.tokens = {"nobody": None, "seat token": seat_token}
        self.tokens |= {who: getattr(self, who).token for who in PLAYERS}

    def id_for(self, path):
        """What `{id}` stands for. Whatever else the host makes is the host's to manage."""
        ids = {"players": lambda: self.host.id, "me": lambda: "0" * 16}
        ids["tournaments"] = lambda: self.host.post("/tournaments", 201, **TERMS)["id"]
        ids["playtests"] = self.playtest
        return ids.get(path.split("/")[1], lambda: self.table_id)()

    def playtest(self):
        """Made from afar, or it would be this machine's, and so every caller's."""
        asked = {"game": GAME, "name": "Moats", "players": [2]}
        return ok(self.host.ask("/playtests", asked, headers={"via": "1.1 tunnel"}), 201)["id"]

    def call(self, route, headers):
        method, path = route.split()
        values = {"id": self.id_for(path), "game": GAME, "seat": 1}
        path = re.sub(r"\{(\w+).*?\}", lambda name: str(values.get(name[1], "x")), path)
        body = json.dumps((*ACCESS.get(route, [None]), {})[1]) if method == "POST" else None
        url = f"{self.site.servers[0].url}/api/v1{path}"
        self.site.http.cookies.clear()
        return self.site.http.request(method, url, content=body, headers=headers)

    def bearer(self, who):
        return {"authorization": f"Bearer {self.tokens[who]}"} if self.tokens[who] else {}

    def cookie(self, who):
        ((site_id,),) = self.site.sql("SELECT id FROM site")
        return {"cookie": f"crenel-{site_id}={self.tokens[who]}"}


def test_every_route_is_in_the_table():
    assert {route for route in routes() if BY_ADDRESS not in route} == ACCESS.keys()


@pytest.mark.parametrize("route", ACCESS)
def test_a_route_answers_those_in_the_table_and_no_others(plain_site, route):
    scene, allowed = Scene(plain_site), ACCESS[route][0]
    # The refused first, since an answered call may change who sits where.
    for who in sorted(scene.tokens, key=lambda who: (who in allowed, who != "seat token")):
        answer = scene.call(route, scene.bearer(who))
        assert answer.status_code < 500
        assert (answer.status_code != 403) == (who in allowed), (who, answer.text)


@pytest.mark.parametrize("route", sorted(routes()))
def test_a_cookie_counts_only_from_our_own_page(plain_site, route):
    scene, own = Scene(plain_site), plain_site.servers[0].url
    cookie, allowed = scene.cookie("host"), ACCESS.get(route, [ANYONE])[0]
    for origin in ("https://other.example", "null", own.rpartition(":")[0] + ":1"):
        answer = scene.call(route, {**cookie, "origin": origin})
        assert (answer.status_code, answer.json()["error"]) == (403, "bad_origin")
    if "nobody" not in allowed:
        for site in ({}, {"sec-fetch-site": "cross-site"}, {"sec-fetch-site": "same-site"}):
            assert scene.call(route, cookie | site).status_code == 403
        answer = scene.call(route, {**cookie, "origin": own})
        assert (answer.status_code != 403) == ("host" in allowed)


def test_another_site_sees_no_hand_by_a_cookie(plain_site):
    scene = Scene(plain_site)
    cookie, route = scene.cookie("host"), "GET /tables/{id}"
    assert ok(scene.call(route, cookie))["seat"] is None
    for ours in ({"sec-fetch-site": "same-origin"}, {"x-requested-with": "Crenel"}):
        assert ok(scene.call(route, cookie | ours))["seat"] == 0
    with pytest.raises(InvalidStatus):
        plain_site.socket(scene.table_id, additional_headers=cookie, origin="https://other.example")
    for origin, seat in ((None, None), (plain_site.servers[0].url, 0)):
        socket = plain_site.socket(scene.table_id, additional_headers=cookie, origin=origin)
        socket.send(token=None)
        assert socket.next()["seat"] == seat
    asked = {"access-control-request-headers": "x-requested-with"}
    url = f"{plain_site.servers[0].url}/api/v1/me"
    preflight = httpx.options(url, headers=asked, timeout=PATIENCE, trust_env=False)
    assert "access-control-allow-origin" not in preflight.headers


def test_the_cookie_is_out_of_scripts_reach_and_secure_where_the_page_is(plain_site):
    plain = plain_site.ask("/players", {}).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict", "Path=/api"} <= set(plain.split("; "))
    assert "Secure" not in plain
    proxied = plain_site.ask("/players", {}, headers={"x-forwarded-proto": "https"})
    assert "Secure" in proxied.headers["set-cookie"]
