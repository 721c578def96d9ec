"""Score sheets, filled in from several phones at once."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from crenel.server.storage.backups import back_up
from tests.server.site import ok, refusal
from tests.servers import until

SEAT = {"name": "ルート <b>", "track": 60, "money": 21000, "bonus_cards": ["money"]}


def start(site, **more):
    return site.ask("/sheets", {"game": "ludwig", "seats": [{}, {}]}, **more)


def new_path(site):
    return f"/sheets/{ok(start(site), 201)['id']}"


def save(site, path, part, revision, content):
    return site.ask(f"{path}/parts/{part}", {"revision": revision, "content": content})


def test_parts_saved_at_once_all_count(site):
    path = new_path(site)
    parts = {
        "shared": {"players": 2, "favors": ["money", "round"], "empty_stacks": ["150"]},
        "0": SEAT | {"counts": {"tiles:round": 2, "tiles:150": 1}},
        "1": SEAT | {"money": 4000, "counts": {"tiles:round": 2, "tiles:150": 2}},
    }
    with ThreadPoolExecutor() as phones:
        list(phones.map(lambda part: ok(save(site, path, part, 0, parts[part])), parts))
    sheet = ok(site.ask(path))
    assert {name: part["content"] for name, part in sheet["parts"].items() if part["revision"]} == (
        parts
    )
    assert [seat["score"] for seat in sheet["score"]["seats"]] == [60 + 14 + 4 + 2 + 2, 60 + 10 + 4]
    assert sheet["score"]["winners"] == [0]


def test_of_several_saves_of_one_revision_one_wins_and_may_be_repeated(site):
    path = new_path(site)
    with ThreadPoolExecutor() as phones:
        answers = list(phones.map(lambda n: save(site, path, 1, 0, {"track": n}), range(6)))
    (winner,) = [n for n, answer in enumerate(answers) if answer.is_success]
    assert {refusal(each) for each in answers if not each.is_success} == {(409, "stale")}
    again = ok(save(site, path, 1, 0, {"track": winner}))
    assert again["parts"]["1"] == {"revision": 1, "content": {"track": winner}}


def test_a_repeated_request_makes_one_sheet(site):
    headers = {"idempotency-key": secrets.token_hex(16)}
    first, second = (ok(start(site, headers=headers), 201) for _ in range(2))
    assert first == second
    other = site.ask("/sheets", {"game": "ludwig"}, headers=headers)
    assert refusal(other) == (422, "key_reused")


@pytest.mark.parametrize(
    ("part", "content", "expected"),
    [
        ("0", {"bonus_cards": ["dragons"]}, (422, "bad_setup")),
        ("3", {"tiles": [{"name": "Sauna", "x": 0, "y": 0, "turns": 0}]}, (422, "bad_setup")),
        ("shared", {"players": 5}, (422, "bad_setup")),
        ("0", {"name": "x" * 40_000}, (413, "limit")),
        ("0", {"name": "\ud800"}, (422, "bad_request")),
        ("4", {}, (404, "not_found")),
    ],
)
def test_a_refused_part_changes_nothing(plain_site, part, content, expected):
    path = new_path(plain_site)
    before = ok(plain_site.ask(path))
    assert refusal(save(plain_site, path, part, 0, content)) == expected
    assert ok(plain_site.ask(path)) == before


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"game": "arkadia"}, (404, "not_found")),
        ({"game": "chess"}, (404, "not_found")),
        ({"game": "ludwig", "seats": [{}] * 5}, (422, "bad_request")),
        ({"game": "ludwig", "shared": {"favours": []}}, (422, "bad_setup")),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(plain_site, body, expected):
    assert refusal(plain_site.ask("/sheets", body)) == expected


def test_a_deleted_sheet_is_gone(site):
    path = new_path(site)
    for _ in range(2):
        ok(site.ask(f"{path}/delete", {}))
    for answer in (site.ask(path), save(site, path, 0, 0, SEAT), site.ask("/sheets/a%00")):
        assert refusal(answer) == (404, "no_such_sheet")
    assert not site.sql("SELECT 1 FROM sheet_parts WHERE sheet_id = :id", id=path.split("/")[2])


def test_sheets_are_backed_up_limited_in_number_and_cleared_when_old(own_site, tmp_path):
    site = own_site("--limit", "sheets_per_hour=2")
    old, kept = new_path(site), new_path(site)
    assert start(site).json()["limit"] == "sheets_per_hour"
    site.sql("UPDATE sheets SET updated_at = updated_at - 89 * 24 * 3600")
    sheet = ok(save(site, kept, 0, 0, SEAT))
    back_up(site.database, tmp_path / "copy.db", overwrite=False)

    limits = ["--limit", "stored_sheets=2", "--limit", "sweep_seconds=0.02"]
    site = own_site(*limits, database=tmp_path / "copy.db")
    assert ok(site.ask(kept)) == sheet
    assert start(site).json()["limit"] == "stored_sheets"
    site.sql("UPDATE sheets SET updated_at = updated_at - 2 * 24 * 3600")
    until(lambda: site.ask(old).status_code == 404)
    assert ok(site.ask(kept))["parts"] == sheet["parts"]
    ok(start(site), 201)
