"""Becoming a player, signing in, devices, and leaving for good."""

import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from json import loads

import pytest

import crenel
from crenel.server.storage.club.players import name_key
from tests.server.release import RELEASED
from tests.server.site import SHORT, Player, finish, ok, play_until, refusal
from tests.servers import until

PASSWORD = "correct horse"


def signed_in(site, path, **body):
    answer = ok(site.ask(path, body), 201)
    return Player(site, answer["id"], answer["token"])


def table_ids(player):
    return [each["id"] for each in player.get("/me/tables")["tables"]]


def stored_text(site):
    names = ("entries", "players", "devices", "codes")
    return repr([site.sql(f"SELECT * FROM {name}") for name in names])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada Lane", "  ada   LANE "),
        ("Ada Lane", "AdaLane"),
        ("Ada Lane", "Ａｄａ\u3000Ｌａｎｅ"),
        ("Ada", "A\u200bda\u3164"),
        ("Ada", "A\u180bd\u17b4a\U000e0100"),
        ("ガク", "ｶﾞｸ"),
        ("Straße", "STRASSE"),
        ("Zoë", "Zoe\u0308"),
    ],
)
def test_names_that_differ_in_case_width_or_spacing_are_one(one, other):
    assert name_key(one) == name_key(other) != name_key("Zoe")


def test_a_name_goes_to_one_of_those_who_ask_at_once(site):
    name = f"城 {uuid.uuid4().hex}"
    with ThreadPoolExecutor(6) as threads:
        asked = threads.map(
            lambda each: site.ask("/players", {"name": each}), [name, name.upper()] * 3
        )
        assert sorted(each.status_code for each in asked) == [201, *[409] * 5]
    assert refusal(site.player().ask("/me", {"name": name.replace(" ", "")})) == (409, "name_taken")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": " \u200b"}, "empty_name"),
        ({"name": ""}, "empty_name"),
        ({"password": PASSWORD}, "empty_name"),
        ({"name": "short", "password": "1234567"}, "short_password"),
    ],
)
def test_a_bad_name_or_password_is_named(plain_site, body, code):
    assert ok(plain_site.ask("/players", body), 422)["code"] == code


def test_a_request_for_a_player_may_be_sent_twice(site):
    key = {"idempotency-key": str(uuid.uuid4())}
    first, second = (
        ok(site.ask("/players", {"name": uuid.UUID(int=7).hex}, headers=key), 201) for _ in "12"
    )
    assert first == second


def test_a_key_that_signed_one_player_in_is_refused_for_another(plain_site):
    players = [plain_site.player("", PASSWORD) for _ in "12"]
    bodies = {
        "/players": [{"name": f"new {each.name}"} for each in players],
        "/sessions": [{"name": each.name, "password": PASSWORD} for each in players],
        "/links/use": [{"code": each.post("/me/devices/link", 201)["code"]} for each in players],
    }
    key = {"idempotency-key": str(uuid.uuid4())}
    for path, (first, second) in bodies.items():
        ok(plain_site.ask(path, first, headers=key), 201)
        assert refusal(plain_site.ask(path, second, headers=key)) == (422, "key_reused")


def test_a_players_token_holds_all_their_seats_and_a_seats_token_only_its_own(site):
    ada, bo = site.player("Ada"), site.player("Bo")
    made = ada.post("/tables", 201, game="ascension", seats=["me", "open"])
    joined = bo.at(made["id"]).post("/join")
    other = ada.create("me", "open")
    table = ada.at(made["id"]).get()
    assert [(s["name"], s["player"]) for s in table["seats"]] == [(p.name, p.id) for p in (ada, bo)]
    assert other.holding(made["token"]).at(made["id"]).get()["view"] == table["view"]
    assert other.holding(joined["token"]).at(made["id"]).get()["seat"] == 1
    assert bo.at(made["id"]).watch().next()["seat"] == 1
    assert refusal(other.holding(made["token"]).ask()) == (403, "unknown_token")
    assert bo.at(other.id).get()["seat"] is None
    ok(ada.at(made["id"]).send(table, table["legal_moves"][0]))
    assert set(table_ids(ada)) == {made["id"], other.id}


def test_a_players_socket_follows_them_into_a_seat_that_another_device_took(site):
    host, player = site.create("me", "open"), site.player()
    socket = player.at(host.id).watch()
    assert socket.next()["seat"] is None
    player.at(host.id).post("/join")
    assert socket.wait_for(lambda table: table["status"] == "playing")["seat"] == 1
    host.wait_for(lambda table: table["seats"][1]["connected"] and not table["spectators"])


def test_a_password_signs_in_and_is_stored_only_as_argon2(site):
    player = site.player("Ada", "ｐａｓｓ word")
    again = signed_in(site, "/sessions", name=player.name.upper(), password="pass word")
    assert again.get("/me")["id"] == player.id
    for name in (player.name, "no such player", site.player().name):
        assert refusal(site.ask("/sessions", {"name": name, "password": PASSWORD}))[0] == 403
    ((stored,),) = site.sql("SELECT password FROM players WHERE id = :id", id=player.id)
    assert stored.startswith("$argon2id$")
    assert again.token not in stored_text(site)


def test_changing_a_password_or_deleting_needs_the_present_one(plain_site):
    player = plain_site.player("Ada", PASSWORD)
    for wrong in ({}, {"current_password": "not the one"}):
        assert refusal(player.ask("/me", {"password": "another one", **wrong}))[0] == 403
        assert refusal(player.ask("/me/delete", wrong))[0] == 403
    player.post("/me", password="another one", current_password=PASSWORD)
    signed_in(plain_site, "/sessions", name=player.name, password="another one")


def test_wrong_passwords_are_limited_over_all_servers_and_addresses(site):
    player, other = site.player("Ada", PASSWORD), site.player("Bo", PASSWORD)

    def guess(number):
        body = {"name": player.name, "password": f"guess {number}"}
        return site.ask("/sessions", body, headers={"x-forwarded-for": f"127.0.1.{number}"})

    with ThreadPoolExecutor(4) as threads:
        statuses = sorted(each.status_code for each in threads.map(guess, range(16)))
    assert statuses == [403] * 10 + [429] * 6
    right = site.ask("/sessions", {"name": player.name, "password": PASSWORD})
    assert ok(right, 429)["limit"] == "wrong_passwords"
    assert 0 < int(right.headers["retry-after"]) <= 60
    signed_in(site, "/sessions", name=other.name, password=PASSWORD)
    signed_in(site, "/links/use", code=player.post("/me/devices/link", 201)["code"])


def test_a_device_link_works_once_and_not_for_long(site):
    player = site.player("Ada")
    replaced, link = (player.post("/me/devices/link", 201) for _ in "12")
    assert link["url"].endswith(f"/welcome#{link['code']}")
    assert ok(site.ask("/links/check", {"code": link["code"]}))["name"] == player.name
    with ThreadPoolExecutor(4) as threads:
        tries = threads.map(lambda _: site.ask("/links/use", {"code": link["code"]}), range(4))
        assert sorted(each.status_code for each in tries) == [201, 403, 403, 403]
    assert refusal(site.ask("/links/use", {"code": replaced["code"]})) == (403, "bad_link")

    late = player.post("/me/devices/link", 201)
    aged = "UPDATE codes SET expires_at = expires_at - :seconds WHERE player = :id"
    site.sql(aged, seconds=late["seconds"], id=player.id)
    assert refusal(site.ask("/links/use", {"code": late["code"]})) == (403, "bad_link")


def test_a_link_whose_answer_was_lost_can_be_used_again_by_that_request_alone(plain_site):
    body = {"code": plain_site.player().post("/me/devices/link", 201)["code"]}
    key = {"idempotency-key": str(uuid.uuid4())}
    first, second = (ok(plain_site.ask("/links/use", body, headers=key), 201) for _ in "12")
    assert first == second
    assert refusal(plain_site.ask("/links/use", body)) == (403, "bad_link")


def test_a_device_that_is_signed_out_loses_its_seats_and_sockets_on_every_server(site):
    player = site.player("Ada", PASSWORD)
    phone = signed_in(site, "/sessions", name=player.name, password=PASSWORD, device="Phone")
    table = phone.at(player.create("me", "open").id)
    sockets = [table.watch(server) for server in site.servers]
    assert all(socket.next()["host"] for socket in sockets)
    code = phone.post("/me/devices/link", 201)["code"]
    listed = {each["label"]: each for each in player.get("/me/devices")["devices"]}
    assert (listed[""]["current"], listed["Phone"]["current"]) == (True, False)
    site.player().post(f"/me/devices/{listed['Phone']['id']}/sign-out")
    phone.get("/me")

    assert len(player.post(f"/me/devices/{listed['Phone']['id']}/sign-out")["devices"]) == 1
    assert refusal(phone.ask("/me")) == (403, "unknown_token")
    assert {socket.last_words()[1] for socket in sockets} == {4403}
    assert {refusal(table.ask(server=each)) for each in site.servers} == {(403, "unknown_token")}
    assert refusal(site.ask("/links/use", {"code": code})) == (403, "bad_link")


def test_past_the_limit_on_devices_the_one_used_longest_ago_goes(own_site):
    site = own_site("--limit", "devices_per_player=2")
    first = site.player("Ada", PASSWORD)
    later = [signed_in(site, "/sessions", name=first.name, password=PASSWORD) for _ in "12"]
    assert [each.ask("/me").status_code for each in (first, *later)] == [403, 200, 200]


def test_seats_become_the_players_who_holds_their_tokens_but_are_never_taken_from_one(site):
    playing, ended = site.friends(), site.friends()
    before = finish(ended)
    ada, bo = site.player(), site.player()
    held = [{"id": each.id, "token": each.token} for each in (playing[1], ended[0])]
    useless = [{"id": playing[0].id, "token": "wrong"}, {"id": "gone", "token": "x"}, {"id": "\0"}]
    for _ in "12":
        assert ada.post("/me/claims", tables=held + useless)["tables"] == [
            playing[0].id,
            ended[0].id,
        ]
    assert bo.post("/me/claims", tables=held)["tables"] == []
    assert ada.at(playing[0].id).get()["seat"] == playing[1].get()["seat"] == 1
    assert ended[0].get()["version"] == before["version"]
    assert table_ids(ada) == [playing[0].id, ended[0].id]
    assert ada.get(f"/players/{ada.id}")["games"]["ascension"]["played"] == 1


def test_every_table_of_the_released_database_can_be_claimed(own_site, tmp_path):
    site = own_site(database=shutil.copy(RELEASED / "0.1.0/crenel.db", tmp_path / "released.db"))
    kept = loads((RELEASED / "0.1.0/tables.json").read_bytes())
    player = site.player()
    held = [{"id": each["id"], "token": each["tokens"][0]} for each in kept]
    assert player.post("/me/claims", tables=held)["tables"] == [each["id"] for each in kept]
    assert set(table_ids(player)) == {each["id"] for each in kept}
    for each in held:
        assert (
            player.at(each["id"]).get()["view"]
            == player.at(each["id"]).holding(each["token"]).get()["view"]
        )


def test_a_guest_who_signs_in_brings_their_friendly_games(site):
    player, guest = site.player("Ada", PASSWORD), site.player(None)
    friendly, rated = guest.create("me", "open"), guest.create("me", "open", rated=True)
    guest.post("/sessions", 201, name=player.name, password=PASSWORD)
    assert (table_ids(player), table_ids(guest)) == ([friendly.id], [rated.id])
    assert player.at(friendly.id).get()["host"]


def test_the_download_holds_the_players_games_and_chat_but_no_secret(site):
    ada, bo = site.player("Ada", PASSWORD), site.player()
    ended, playing = (ada.table_with(bo, options=SHORT) for _ in "12")
    for person, text in zip(ended, ["mine", "theirs"], strict=True):
        person.post("/chat", text=text)
    play_until(ended)
    answer = ada.ask("/me/data")
    assert "attachment" in answer.headers["content-disposition"]
    data = answer.json()
    tables = {each["id"]: each for each in data["tables"]}
    assert (data["player"]["name"], len(data["player"]["results"])) == (ada.name, 1)
    assert [each["text"] for each in tables[ended[0].id]["chat"]] == ["mine"]
    assert tables[ended[0].id]["record"] == ended[0].get("/record")
    assert tables[playing[0].id]["record"] is None
    assert "argon2" not in answer.text


def test_a_deleted_players_games_stay_under_no_name(site):
    ada, bo = site.player("Erased", PASSWORD), site.player()
    ended = ada.table_with(bo, rated=True)
    ended[0].post("/seats/0/name", name="Erased too")
    ended[0].post("/chat", text="good game")
    ended[1].post("/resign")
    rated, friendly = ada.table_with(bo, rated=True), bo.table_with(ada)
    waiting, left = ada.create("me", "open", listed=True), bo.create("me", "open", "open")
    for route in ("/join", "/abandon"):
        ada.at(left.id).post(route)
    socket, before = ended[1].watch(), bo.rating()
    socket.next()

    ada.post("/me/delete", current_password=PASSWORD)
    assert refusal(ada.ask("/me")) == (403, "unknown_token")
    assert refusal(bo.ask(f"/players/{ada.id}")) == (404, "no_such_player")
    assert "Erased" not in stored_text(site)
    for each in (ended[1], rated[1], friendly[0], left, bo.at(waiting.id)):
        assert "Erased" not in each.ask().text
        assert ada.id not in each.ask().text
    socket.wait_for(lambda table: table["seats"][0]["name"] is None)
    assert crenel.Record.from_json(ended[1].ask("/record").content)
    assert rated[1].get()["places"] == [2, 1]
    assert bo.rating()["games"] == before["games"] + 1
    assert friendly[0].get()["seats"][1]["quit"]
    assert bo.at(waiting.id).get()["abandoned"]
    assert ada.id not in site.ask("/leaderboards/ascension").text + bo.ask(f"/players/{bo.id}").text
    ok(site.ask("/players", {"name": ada.name}), 201)


def test_a_deleted_name_goes_from_a_seat_whose_link_was_replaced(site):
    ada = site.player("Replaced")
    host, _ = site.player().table_with(ada)
    host.post("/seats/1/link")
    assert all(ada.name in host.ask().text for _ in site.servers)
    ada.post("/me/delete")
    assert not any(ada.name in host.ask().text for _ in site.servers)


def test_a_deletion_that_a_kill_cut_short_is_finished(own_site):
    site = own_site()
    table = site.player("Erased").table_with(site.player())[1]
    site.sql("UPDATE players SET status = 'deleting', name = NULL WHERE name LIKE 'Erased%'")
    site.restart()
    until(lambda: site.sql("SELECT 1 FROM players WHERE status = 'deleted'"))
    assert "Erased" not in table.ask().text


@pytest.mark.parametrize("odd", ["a\0b", "\ud800", "\ufdfa" * 40])
def test_odd_text_is_no_fault_in_the_server(site, odd):
    player = site.player()
    asked = [
        ("/players", {"name": odd}),
        ("/players", {"device": odd, "invitation": odd}),
        ("/sessions", {"name": odd, "password": PASSWORD}),
        ("/sessions", {"name": player.name, "password": odd}),
        ("/links/check", {"code": odd}),
        ("/links/use", {"code": odd}),
        ("/me", {"password": odd * 8}),
        ("/me/claims", {"tables": [{"id": odd, "token": odd}]}),
        ("/lobby/play", {"game": odd}),
    ]
    assert [path for path, body in asked if player.ask(path, body).status_code >= 500] == []
