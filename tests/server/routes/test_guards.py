"""Other sites cannot drive the server, and bad or excessive input gets a quick, named refusal."""

import json
import re
import socket
from dataclasses import asdict
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from crenel.server.errors import Refused
from crenel.server.routes import rate_limits
from crenel.server.settings import Limits
from tests.server.site import GAME, mover_of, ok, refusal
from tests.servers import PATIENCE, until

TABLE = {"game": GAME, "seats": ["me", "open"]}


def limit_named(response):
    body = response.json()
    assert body["error"] == "limit"
    assert body["limit"] in body["message"]
    return response.status_code, body["limit"]


def test_a_foreign_host_or_origin_is_refused(plain_site):
    host = plain_site.create("me", "open")
    url = plain_site.servers[0].url
    assert refusal(host.ask(headers={"host": "rebound.example"})) == (403, "bad_host")
    assert plain_site.http.get(url, headers={"host": "rebound.example"}).status_code == 403
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", f"{url}.example"):
        assert refusal(host.ask("/join", {}, headers={"origin": origin})) == (403, "bad_origin")
        with pytest.raises(InvalidStatus, match="403"):
            plain_site.socket(host.id, origin=origin)
    assert host.get(headers={"origin": url})["status"] == "waiting"
    assert host.get(headers={"host": "LOCALHOST:9"})["invitation"].startswith("http://LOCALHOST:9/")


def test_a_public_url_is_accepted_and_goes_into_links(own_site):
    site = own_site("--public-url", "https://Games.example:443/", "--allow-host", "den.example")
    host = site.create("me", "open")
    assert ok(site.ask("/games"))["share_url"] == "https://games.example"
    for name in ("games.example", "127.0.0.1"):  # a proxy may or may not pass the name on
        table = host.get(headers={"host": name, "origin": "https://games.example"})
        assert table["invitation"] == f"https://games.example/t/{host.id}"
    assert host.get(headers={"host": "den.example:8000", "origin": "http://den.example:8000"})
    assert "Friends can join at https://games.example" in site.log


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/v1/tables/nosuch", "/api/v1/openapi.json"])
def test_every_answer_has_a_strict_policy(plain_site, path):
    headers = plain_site.http.get(plain_site.servers[0].url + path).headers
    policy = dict(part.split(" ", 1) for part in headers["content-security-policy"].split("; "))
    assert (policy["default-src"], policy["script-src"]) == ("'none'", "'self'")
    assert [name for name, sources in policy.items() if "unsafe" in sources] == ["style-src-attr"]
    assert policy["frame-ancestors"] == "'none'"
    assert headers["x-content-type-options"] == "nosniff"
    assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize(
    ("body", "error", "words"),
    [
        (b"{", "bad_json", "not valid JSON"),
        (b"\xff", "bad_json", "UTF-8"),
        (b'{"game": "a", "game": "b"}', "bad_json", "twice"),
        (b'{"clock": %s}' % (b"9" * 5000), "bad_json", "not valid JSON"),
        (b"[]", "bad_request", "JSON object"),
        (b"", "bad_request", "'game' is missing"),
        ({"game": GAME, "seets": []}, "bad_request", "did you mean 'seats'"),
        ({**TABLE, "seats": ["me", 2]}, "bad_request", "seats 2"),
        ({**TABLE, "components": "/etc/passwd"}, "bad_request", "components"),
        ({**TABLE, "first": "me"}, "bad_request", "first"),
        ({**TABLE, "game": GAME[:-1]}, "bad_setup", f"did you mean '{GAME}'"),
        ({**TABLE, "seats": ["me"] * 5}, "bad_setup", "players, not 5"),
        ({**TABLE, "options": {"players": 3}}, "bad_setup", "unknown option"),
        ({**TABLE, "options": {"turn_limit": 10**9}}, "bad_setup", "turn_limit must be"),
        ({**TABLE, "options": {"\ud800": 1}}, "bad_setup", "unknown option"),
        ({**TABLE, "first": 2}, "bad_setup", "from 0 to 1"),
        ({**TABLE, "names": ["one"]}, "bad_setup", "2 seats"),
        ({**TABLE, "components": {"format": 1, "game": GAME}}, "bad_components", "missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_is_refused_with_its_cause(plain_site, body, error, words):
    count = plain_site.sql("SELECT count(*) FROM tables")
    response = plain_site.ask("/tables", body)
    assert refusal(response) == (400 if error == "bad_json" else 422, error)
    assert words in response.json()["message"]
    assert plain_site.sql("SELECT count(*) FROM tables") == count


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_read_as_ordinary_tools_send_it(plain_site, encoding):
    body = json.dumps({**TABLE, "clock": 60.0, "options": None}, indent=1).replace("\n", "\r\n")
    form = {"content-type": "application/x-www-form-urlencoded"}
    made = ok(plain_site.ask("/tables", body.encode(encoding), headers=form), 201)
    assert ok(plain_site.ask(f"/tables/{made['id']}/join", b""))["seat"] == 1


def test_unknown_routes_and_tables_get_json_errors(site):
    assert refusal(site.ask("/nothing")) == (404, "not_found")
    assert refusal(site.ask("/tables")) == (405, "method_not_allowed")
    for table_id in ("nosuch", "%00", "x" * 999):
        for path, body in (("", None), ("/record", None), ("/join", {})):
            assert refusal(site.ask(f"/tables/{table_id}{path}", body)) == (404, "no_such_table")


def test_sizes_are_limited(plain_site):
    site, limits = plain_site, Limits()
    mover, table = mover_of(site.friends())
    large = b" " * (limits.body_bytes + 1)
    assert limit_named(site.ask("/tables", large)) == (413, "body_bytes")
    chunked = site.http.post(f"{site.servers[0].url}/api/v1/tables", content=iter([large]))
    assert limit_named(chunked) == (413, "body_bytes")
    for depth in (limits.nesting + 1, 100_000):
        assert limit_named(site.ask("/tables", b"[" * depth + b"]" * depth)) == (422, "nesting")
    position = {"players": 2, "seed": "1", "moves": [""] * (limits.moves_per_position + 1)}
    refused = {
        "name_length": mover.ask("/join", {"name": "x" * (limits.name_length + 1)}),
        "chat_length": mover.ask("/chat", {"text": "x" * (limits.chat_length + 1)}),
        "clock_min": site.ask("/tables", {**TABLE, "clock": 0}),
        "clock_max": site.ask("/tables", {**TABLE, "clock": limits.clock_max + 1}),
        "moves_per_request": mover.send(table, *["x"] * (limits.moves_per_request + 1)),
        "moves_per_position": site.ask(f"/games/{GAME}/position", position),
        "tables_per_summary": site.ask("/summaries", {"tables": [{"id": "a"}] * 101}),
    }
    assert {name: limit_named(each) for name, each in refused.items()} == {
        name: (422, name) for name in refused
    }
    assert mover.post("/chat", text="城" * limits.chat_length)["message_count"]


def test_rates_are_limited_for_each_client(own_site):
    site = own_site("--limit", "requests_per_minute=10", "--limit", "tables_per_hour=2")
    statuses = [site.ask("/tables", TABLE) for _ in range(3)]
    assert limit_named(statuses[-1]) == (429, "tables_per_hour")
    assert int(statuses[-1].headers["retry-after"]) > 1000
    slowed = until(lambda: (each := site.ask("/nothing")).status_code == 429 and each)
    assert limit_named(slowed) == (429, "requests_per_minute")
    # As a proxy on this machine would name another client.
    assert ok(site.ask("/tables", TABLE, headers={"x-forwarded-for": "127.0.0.2"}), 201)


def test_an_allowance_refills_and_suits_a_quick_household(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rate_limits.time, "monotonic", lambda: now[0])
    limiter = rate_limits.RateLimiter(Limits(), "requests_per_minute", 60, "")
    for _ in range(600 * 8 * 10):  # eight people, each tapping ten times a second
        now[0] += 1 / 80
        limiter.spend("home")
    limiter.spend("home", Limits().requests_per_minute)
    with pytest.raises(Refused):
        limiter.spend("home", 5)
    now[0] += 1
    limiter.spend("home", 5)


def test_an_ipv6_household_is_one_client():
    def client(host):
        return rate_limits.client_of({"client": (host, 1)})

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:0:1::1")
    assert client("64:ff9b::192.0.2.1") != client("64:ff9b::192.0.2.2")
    assert client("::ffff:192.0.2.1") == client("192.0.2.1") != client("::ffff:192.0.2.2")


@pytest.mark.parametrize("name", ["sockets", "sockets_per_client"])
def test_sockets_are_limited(own_site, name):
    host = own_site("--limit", f"{name}=2").create("me", "open")
    held = [host.watch(), host.watch()]
    assert all(each.next()["id"] for each in held)
    error, code = host.site.socket(host.id).last_words()
    assert (error["limit"], code) == (name, 4429)
    held[0].connection.close()
    held[1].send(ping=1)
    held[1].wait_for(lambda message: "pong" in message)
    assert host.watch().next()["id"] == host.id


def test_messages_and_patience_are_limited_but_play_is_not(own_site):
    site = own_site("--limit", "messages_per_table=3", "--limit", "client_seconds=0.5")
    mover, table = mover_of(site.friends())
    mover.post("/chat", text="one")
    assert limit_named(mover.ask("/chat", {"text": "two"})) == (422, "messages_per_table")
    renames = [mover.ask("/seats/0/name", {"name": name}).status_code for name in "abcd"]
    assert renames == [200, 200, 200, 422]
    ok(mover.send(table, table["legal_moves"][0]))
    error, code = site.socket(mover.id).last_words()
    assert (error["error"], code) == ("too_slow", 4408)
    with socket.create_connection(("127.0.0.1", site.servers[0].port), PATIENCE) as slow:
        slow.sendall(
            b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        )
        assert slow.recv(12) == b"HTTP/1.1 408"


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `([a-z_]+)` \| ([0-9,.]+) \|", page, re.MULTILINE)
    assert {name: float(value.replace(",", "")) for name, value in stated} == asdict(Limits())
