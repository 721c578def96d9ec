"""Listed tables, and Play now."""

import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.server.site import GAME, SHORT, ok, refusal


def lobby(site, **params):
    answer = ok(site.ask("/lobby", params=params))
    return [[each["id"] for each in answer[part]] for part in ("tables", "running")]


def play_now(player, **more):
    return player.at(player.post("/lobby/play", **{"game": GAME, **more})["id"])


def test_a_listed_table_is_open_then_running_then_gone(own_site, database):
    site = own_site(database=database)
    player = site.player()
    player.create("me", "hard", rated=True).post("/resign")
    host = player.create("me", "open", "easy", listed=True, clock=60)
    site.create("me", "open")
    closed = site.create("me", "open", listed=True)
    closed.post("/abandon")
    assert lobby(site) == lobby(site, game=GAME) == [[host.id], []]
    assert lobby(site, game="ludwig") == [[], []]
    (line,) = player.get("/lobby")["tables"]
    assert (line["clock"], line["standard"], line["seats"][0]["mine"]) == (60, True, True)
    assert line["ratings"][:2] == [player.rating(), None]

    guest = host.invite()
    assert lobby(site) == [[], [host.id]]
    for person in (host, guest):
        person.post("/resign")
    assert lobby(site) == [[], []]
    assert refusal(site.ask("/lobby?game=chess")) == (404, "not_found")


def test_play_now_takes_only_a_fitting_seat(own_site):
    site = own_site()
    for unfit in ({"game": "ludwig"}, {"rated": True}, {"options": SHORT}, {"hints": True}):
        site.player().create("me", "open", listed=True, **unfit)
    site.player().create("me", "open", "open", listed=True)
    site.player().create("me", "open")
    first = site.player()
    made = play_now(first)
    assert made.get()["host"]
    assert play_now(first).id == made.id
    assert play_now(site.player(None), name="Bo").id == made.id
    assert {seat["name"] for seat in made.get()["seats"]} == {first.name, "Bo"}
    assert refusal(first.ask("/lobby/play", {"game": GAME, "players": 5})) == (422, "bad_setup")


def test_play_now_passes_over_a_table_that_its_host_has_walked_away_from(own_site):
    site = own_site()
    gone, here = (site.player().create("me", "open", listed=True) for _ in "12")
    site.sql("UPDATE entries SET at = at - 600")
    here.get()
    here.watch().next()
    assert play_now(site.player()).id == here.id
    assert play_now(site.player()).id != gone.id


def test_someone_who_comes_back_meets_whoever_waits_before_their_own_old_table(own_site):
    site = own_site()
    back = site.player()
    old = back.create("me", "open", listed=True)
    site.sql("UPDATE entries SET at = at - 600")
    assert play_now(back).id == old.id
    waiting = play_now(site.player())
    assert play_now(back).id == waiting.id != old.id


def test_people_who_ask_at_once_are_seated_together(own_site, database):
    site = own_site(database=database, prepare=[__name__, "hold_the_period"])
    players = [site.player() for _ in range(12)]
    with ThreadPoolExecutor(12) as threads:
        tables = list(threads.map(lambda each: play_now(each, players=3, rated=True), players))
    assert sorted(Counter(each.id for each in tables).values()) == [3] * 4
    assert all(each.get()["seat"] is not None for each in tables)


def hold_the_period():
    from crenel.server.routes.club import lobby

    lobby.ARRIVAL_SECONDS = 10**10


def test_play_now_sent_twice_takes_one_seat_even_if_the_game_began(own_site):
    site = own_site()
    waiting, player = play_now(site.player()), site.player()
    key = {"idempotency-key": str(uuid.uuid4())}
    first, second = (ok(player.ask("/lobby/play", {"game": GAME}, headers=key)) for _ in "12")
    assert first == second
    assert lobby(site) == [[], [waiting.id]]
