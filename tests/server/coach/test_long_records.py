"""Whatever record replays can be stepped through, reviewed and practised."""

import json
from functools import cache

import pytest

import crenel
from crenel.records.record import RECORD_LIMIT, Record
from crenel.server.settings import Limits
from tests.server.site import GAME, Person, ok


@cache
def longest_record():
    """Everyone passes, for as long as the options allow."""
    state = crenel.load(GAME, 4, turn_limit=5000, starting_hand=8).new(1)
    while state.seat is not None:
        state.play(state.legal_moves()[0])
    return Record.of(state).to_json()


@pytest.mark.parametrize("form", ["data", "largest file"])
def test_a_very_long_game_opens_everywhere(plain_site, form):
    text = longest_record()
    data = json.loads(text)
    count = len(data["moves"])
    assert count > 10_000
    record = data if form == "data" else text.ljust(RECORD_LIMIT)
    assert ok(plain_site.ask("/records/check", {"record": record})) == data
    assert len(ok(plain_site.ask(f"/games/{GAME}/position", data))["movers"]) == count
    last = {"record": record, "from": count - 1}
    assert ok(plain_site.ask("/records/review", last))["points"][-1]["move"] == count
    made = ok(plain_site.ask("/records/practice", {**last, "bot": "easy"}), 201)
    assert Person(plain_site, made["id"], made["token"]).get()["event_count"] > 10_000


def test_the_servers_limits_admit_any_record():
    assert Limits().record_bytes >= 2 * RECORD_LIMIT
    assert Limits().moves_per_position >= RECORD_LIMIT / len('"pass",')


@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        ("/records/check", b" " * (Limits().record_bytes + 1), "record_bytes"),
        (f"/games/{GAME}/upload", b" " * (Limits().upload_bytes + 1), "upload_bytes"),
        ("/records/check", b"[" + b"{}," * 300_000 + b"0]", "body_bytes"),
    ],
    ids=["record", "upload", "parts"],
)
def test_larger_bodies_have_limits_of_their_own(plain_site, path, body, limit):
    assert ok(plain_site.ask(path, body), 413)["limit"] == limit
