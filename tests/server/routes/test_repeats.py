"""A request that makes something may be sent again with the same Idempotency-Key."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.server.site import GAME, Person, finish, notices, ok, refusal

TABLE = {"game": GAME, "seats": ["me", "open", "open", "open"]}


def keyed(key=None):
    return {"headers": {"idempotency-key": key or str(uuid4())}}


def many_times(ask, *arguments, status=200):
    """The one answer that a request gets, sent at once to every server and then again."""
    key = keyed()
    with ThreadPoolExecutor(6) as crowd:
        answers = list(crowd.map(lambda _: ok(ask(*arguments, **key), status), range(6)))
    answers += [ok(ask(*arguments, **key), status) for _ in range(2)]
    for answer in answers:
        answer.pop("invitation", None)  # each server gives its own address
    assert answers == answers[:1] * 8
    return answers[0]


def kinds(host):
    return [seat["kind"] for seat in host.get()["seats"]]


def test_a_new_table_is_made_once(site):
    before = site.sql("SELECT count(*) FROM tables")[0][0]
    made = many_times(site.ask, "/tables", TABLE, status=201)
    assert site.sql("SELECT count(*) FROM tables") == [(before + 1,)]
    assert Person(site, made["id"], made["token"]).get()["host"]


def test_a_join_takes_one_seat(site):
    host = site.create(*TABLE["seats"])
    joined = many_times(host.spectator.ask, "/join", {"name": "Bo"})
    assert kinds(host) == ["person", "person", "open", "open"]
    assert host.holding(joined["token"]).get()["seat"] == joined["seat"] == 1


def test_the_join_that_filled_the_table_is_not_told_that_it_is_full(site):
    host = site.create("me", "open", first=1)
    assert many_times(host.spectator.ask, "/join", {})["seat"] == 0


def test_a_repeated_join_does_not_take_back_a_seat_that_the_host_reopened(plain_site):
    host, key = plain_site.create(*TABLE["seats"]), keyed()
    ok(host.spectator.ask("/join", {}, **key))
    host.post("/seats/1/fill", **{"with": "open"})
    assert refusal(host.spectator.ask("/join", {}, **key)) == (403, "not_yours")
    assert kinds(host)[1] == "open"


def test_chat_is_said_once_for_each_key(site):
    host = site.create("me", "open")
    for _ in range(2):
        many_times(host.ask, "/chat", {"text": "hello"})
    assert notices(host.get()) == [("chat", 0)] * 2


@pytest.mark.parametrize("seat", [0, 1])
def test_a_new_link_is_made_once_even_if_it_replaces_the_askers_own(site, seat):
    host, _ = site.friends()
    key = keyed()
    first, *again = (ok(host.ask(f"/seats/{seat}/link", {}, **key))["token"] for _ in range(3))
    assert again == [first] * 2
    table = host.holding(first).get()
    assert (table["seat"], notices(table).count(("link_reissued", seat))) == (seat, 1)


def test_a_rematch_and_a_practice_table_are_made_once(site):
    host, _ = people = site.friends()
    finish(people)
    assert many_times(host.ask, "/rematch", {})["id"] == host.get()["rematch"]
    asked, key = {"record": host.get("/record")}, keyed()
    first, again = (ok(site.ask("/records/practice", asked, **key), 201) for _ in range(2))
    assert first == again
    assert Person(site, first["id"], first["token"]).get()["practice"]


def test_a_repeated_move_is_answered_and_not_made_again(plain_site):
    host, _ = plain_site.friends()
    table, key = host.get(), keyed()
    first, again = (ok(host.send(table, table["legal_moves"][0], **key)) for _ in range(2))
    assert first["version"] == again["version"] > table["version"]


def test_keys_outlast_a_restart_and_neither_they_nor_tokens_are_stored(own_site, database):
    site, secret = own_site("--limit", "tables_per_hour=1", database=database), str(uuid4())
    key = keyed(secret)

    def requests():
        made = ok(site.ask("/tables", TABLE, **key), 201)
        host = Person(site, made["id"], made["token"])
        joined = ok(host.spectator.ask("/join", {}, **key))
        link = ok(host.ask("/seats/0/link", {}, **key))
        table = ok(host.holding(link["token"]).ask("/chat", {"text": "hello"}, **key))
        return [each["token"] for each in (made, joined, link)], table["revision"]

    tokens, revision = requests()
    site.restart()
    assert [requests(), requests()] == [(tokens, revision)] * 2
    stored = str(site.sql("SELECT data FROM entries")) + site.log
    assert len(set(tokens)) == 3
    assert [each for each in (secret, *tokens) if each in stored] == []


def test_a_key_gives_nothing_under_another_token_or_body(plain_site):
    (host, guest), key = plain_site.friends(), keyed()
    ok(host.ask("/seats/0/link", {}, **key))
    for other in (guest, host.spectator):
        assert refusal(other.ask("/seats/0/link", {}, **key)) == (403, "not_host")
    waiting = plain_site.create(*TABLE["seats"]).spectator
    ok(waiting.ask("/join", {"name": "Bo"}, **key))
    assert refusal(waiting.ask("/join", {"name": "Cy"}, **key)) == (422, "key_reused")
    ok(plain_site.ask("/tables", TABLE, **key), 201)
    assert refusal(plain_site.ask("/tables", {**TABLE, "clock": 60}, **key)) == (422, "key_reused")


def test_a_key_may_be_quoted_and_the_body_laid_out_anew(plain_site):
    key, turned = str(uuid4()), dict(reversed(TABLE.items()))
    made = ok(plain_site.ask("/tables", TABLE, **keyed(key)), 201)
    assert ok(plain_site.ask("/tables", turned, **keyed(f'"{key}"')), 201) == made


@pytest.mark.parametrize("key", ["1", "x" * 19, "x" * 256, "two words " * 3 + "x"])
def test_a_key_that_is_short_or_malformed_is_refused(plain_site, key):
    assert refusal(plain_site.ask("/tables", TABLE, **keyed(key))) == (400, "bad_key")


def test_a_refused_request_does_not_use_up_its_key(plain_site):
    key = keyed()
    assert refusal(plain_site.ask("/tables", {**TABLE, "game": "chess"}, **key))[0] == 422
    ok(plain_site.ask("/tables", TABLE, **key), 201)
