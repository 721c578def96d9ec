"""The waiting room, seats, chat, rematch and your tables."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import crenel
from tests.conformance.cases import kit_of
from tests.server.site import GAME, finish, mover_of, notices, ok, play_until, refusal


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_a_table_waits_until_its_last_seat_is_filled(site):
    host = site.create("me", "open", "open", name="Host")
    table = host.get()
    assert (table["status"], table["view"], table["to_move"]) == ("waiting", None, None)
    assert [seat["kind"] for seat in table["seats"]] == ["person", "open", "open"]
    assert table["invitation"].endswith(f"/t/{host.id}")
    first = host.spectator.post("/join", name="First")
    assert (first["seat"], host.get()["status"]) == (1, "waiting")
    table = host.invite().get()
    assert (table["status"], table["seat"], table["host"]) == ("playing", 2, False)
    assert names(table) == ["Host", "First", None]
    assert [(seat["mine"], seat["host"]) for seat in table["seats"]] == [
        (False, True),
        (False, False),
        (True, False),
    ]
    assert notices(table) == [("joined", 1), ("joined", 2), ("started", 0)]
    assert refusal(host.spectator.ask("/join", {})) == (409, "full")
    assert host.holding(first["token"]).post("/join", name="Again") == first


def test_of_fifty_who_claim_the_last_seat_one_gets_it(site):
    host = site.create("me", "open")
    with ThreadPoolExecutor(50) as crowd:
        claims = list(crowd.map(lambda n: host.spectator.ask("/join", {"name": str(n)}), range(50)))
    assert sorted(claim.status_code for claim in claims) == [200] + [409] * 49
    (winner,) = (n for n, claim in enumerate(claims) if claim.status_code == 200)
    table = host.holding(claims[winner].json()["token"]).get()
    assert (table["seat"], names(table)[1]) == (1, str(winner))


def test_seats_rotate_so_that_the_chosen_one_starts(site):
    host = site.create("me", "open", "open", name="Host", first=2)
    guest = host.invite("Guest")
    assert refusal(guest.ask("/first", {"first": 1})) == (403, "not_host")
    assert refusal(host.ask("/first", {"first": 3})) == (422, "bad_setup")
    assert host.post("/first", first=1)["first"] == 1
    assert host.spectator.post("/join", name="Last")["seat"] == 1
    table = guest.get()
    assert (names(table), table["seat"], table["to_move"]) == (["Guest", "Last", "Host"], 0, 0)
    assert notices(table) == [("joined", 0), ("joined", 1), ("started", 0)]
    assert refusal(host.ask("/first", {"first": 1})) == (409, "wrong_status")


def test_a_lot_can_fall_on_any_seat(plain_site):
    starters = set()
    for _ in range(200):
        table = plain_site.create("me", "me", "me", names=["a", "b", "c"], first="lot").get()
        assert table["messages"][0]["by_lot"]
        starters.add("".join(names(table)))
        if len(starters) == 3:
            break
    assert starters == {"abc", "bca", "cab"}


def test_the_host_fills_and_reopens_seats(site):
    host = site.create("me", "open", "open", "open")
    guest, leaver = host.invite("Guest"), host.invite("Leaver")
    assert refusal(guest.ask("/seats/3/fill", {"with": "easy"})) == (403, "not_host")
    assert refusal(guest.ask("/seats/2/fill", {"with": "open"})) == (403, "not_host")
    assert leaver.post("/seats/2/fill", **{"with": "open"})["seat"] is None
    assert refusal(leaver.ask()) == (403, "unknown_token")
    assert host.post("/seats/2/fill", **{"with": "easy"})["seats"][2]["bot"] == "easy"
    assert host.post("/seats/2/fill", **{"with": "me"})["seats"][2]["mine"]
    assert refusal(host.ask("/seats/4/fill", {"with": "easy"})) == (422, "bad_setup")
    assert host.post("/seats/3/fill", **{"with": "random"})["status"] == "playing"
    assert refusal(host.ask("/seats/1/fill", {"with": "open"})) == (409, "wrong_status")


def test_a_host_without_a_seat_watches_and_may_sit_down(plain_site):
    host = plain_site.create("open", "open")
    assert (host.get()["host"], host.get()["seat"]) == (True, None)
    assert host.post("/chat", text="hello")["messages"][0]["seat"] is None
    assert host.post("/join", name="Host") == {"seat": 0, "token": host.token}


def test_a_reissued_link_replaces_the_old_and_is_announced(site):
    host, guest = site.friends()
    assert refusal(guest.ask("/seats/0/link", {})) == (403, "not_host")
    socket = guest.watch()
    socket.next()
    link = host.post("/seats/1/link")
    assert link["url"].endswith(f"/t/{host.id}#{link['token']}")
    error, code = socket.last_words()
    assert (error["error"], code) == ("unknown_token", 4403)
    for _ in site.servers:
        assert refusal(guest.ask()) == (403, "unknown_token")
    assert host.holding(link["token"]).get()["seat"] == 1
    assert notices(host.spectator.get())[-1] == ("link_reissued", 1)
    new_host = host.holding(host.post("/seats/0/link")["token"])
    assert new_host.get()["host"]
    assert refusal(host.ask()) == (403, "unknown_token")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two \t words\r\n", "two words"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("'); DROP TABLE entries; --", "'); DROP TABLE entries; --"),
        ("城主 👩‍👩‍👧", "城主 👩‍👩‍👧"),
        ("a\x00b\x1b\u202ec\ud800", "abc"),
    ],
)
def test_names_and_chat_stay_text(site, typed, kept):
    host = site.create("me", "open", name=typed)
    host.invite(typed).post("/chat", text=typed)
    response = host.ask()
    assert response.headers["content-type"] == "application/json"
    assert names(response.json()) == [kept, kept]
    message = response.json()["messages"][-1]
    assert (message["kind"], message["name"], message["text"]) == ("chat", kept, kept)


def test_only_its_holder_renames_a_seat(plain_site):
    host, guest = plain_site.friends()
    assert refusal(host.ask("/seats/1/name", {"name": "x"})) == (403, "not_yours")
    table = guest.post("/seats/1/name", name=" ")
    assert (names(table), table["messages"][-1]["old_name"]) == (["Host", None], "Guest 1")


def test_chat_is_for_players_and_all_of_it_can_be_read(plain_site):
    host = plain_site.create("me", "open")
    assert refusal(host.spectator.ask("/chat", {"text": "psst"})) == (403, "not_yours")
    assert refusal(host.ask("/chat", {"text": " \n"})) == (422, "bad_request")
    for number in range(33):
        table = host.post("/chat", text=str(number))
    assert (table["message_count"], table["messages"][0]["text"]) == (33, "3")
    older = host.spectator.get("/messages?from=1")["messages"]
    assert [message["text"] for message in older] == [str(number) for number in range(1, 33)]


def test_everyone_follows_a_rematch_with_the_token_they_hold(site):
    host, guest = people = site.friends(clock=3600, components=kit_of(GAME).tiny_components())
    assert refusal(host.ask("/rematch", {})) == (409, "wrong_status")
    old = finish(people)
    for seat, person in enumerate(people):
        person.post(f"/seats/{seat}/return")
    assert refusal(host.spectator.ask("/rematch", {})) == (403, "not_yours")
    with ThreadPoolExecutor(4) as both:
        (next_id,) = set(both.map(lambda person: person.post("/rematch")["id"], people * 2))
    assert host.spectator.get()["rematch"] == next_id
    components = host.get("/components")
    host.id = guest.id = next_id
    table = guest.get()
    assert (table["status"], table["seat"], names(table)) == ("playing", 0, ["Guest 1", "Host"])
    assert (table["options"], table["clock"]["seconds"]) == (old["options"], 3600)
    assert (table["variant"], host.get("/components")) == (True, components)
    assert host.get()["host"]


def test_the_default_components_are_no_variant(plain_site):
    components = ok(plain_site.ask(f"/games/{GAME}/components"))
    assert components == crenel.load(GAME).components
    assert not plain_site.create("me", "me", components=components).get()["variant"]


def test_your_tables_put_those_that_wait_on_you_first(site):
    mine, theirs, over = site.friends(), site.friends(), site.friends()
    play_until(theirs, lambda table: table["seat"] == 1)
    waiting = site.create("me", "open")
    outcome = finish(over)["outcome"]
    hosts = [over[0], theirs[0], waiting, mine[0]]
    kept = [{"id": host.id, "token": host.token} for host in hosts]
    lost = [{"id": "nosuch"}, {"id": "\x00?"}, {"id": waiting.id, "token": "old"}]
    answer = ok(site.ask("/summaries", {"tables": kept + lost}))
    assert [(t["id"], t["status"], t["to_move"], t["your_turn"]) for t in answer["tables"]] == [
        (mine[0].id, "playing", 0, True),
        (waiting.id, "waiting", None, False),
        (theirs[0].id, "playing", 1, False),
        (over[0].id, "over", None, False),
    ]
    assert (answer["tables"][-1]["outcome"], answer["tables"][0]["game"]) == (outcome, GAME)
    assert names(answer["tables"][0]) == ["Host", "Guest 1"]
    assert answer["gone"] == [each["id"] for each in lost]


def test_tokens_are_neither_stored_nor_logged(plain_site):
    people = plain_site.friends()
    mover, table = mover_of(people)
    mover.watch().next()
    mover.send(table, "juggle")
    tokens = [*(person.token for person in people), people[0].post("/seats/1/link")["token"]]
    database = sqlite3.connect(plain_site.database)
    everything = "\n".join(database.iterdump()) + plain_site.log
    database.close()
    assert mover.id in everything
    assert not [token for token in tokens if token in everything]
    assert Path(plain_site.database).stat().st_mode & 0o077 == 0
