"""A tournament from its making to its end, and all that could stall a round."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

import crenel
from tests.server.club.tournaments.organising import TERMS, Night
from tests.server.site import ok, play_until, refusal
from tests.servers import until


def test_a_tournament_runs_to_its_end_and_its_games_are_rated(site):
    night = Night(site, 5, start=False)
    waiting = night.get()
    assert (waiting["status"], waiting["rounds"], waiting["clock"]) == ("waiting", [], 300)
    assert [each["id"] for each in waiting["standings"]] == list(night.players)
    assert night.post("/start")["rounds"] == night.post("/start")["rounds"]
    first, second = night.tables()
    table = night.people(first)[1].get()
    assert [seat["player"] for seat in table["seats"]] == first["players"]
    assert (table["seat"], table["tournament"], table["host"]) == (1, night.id, False)
    assert night.organiser.at(first["id"]).get()["seat"] is None
    play_until(night.people(first))
    assert night.tables()[0]["places"] == night.people(first)[0].get()["places"]
    assert night.get()["round"] == 1
    night.resign(second)
    assert night.get()["round"] == 2
    night.finish_round()
    over = night.get()
    assert (over["status"], over["cancelled"], len(over["rounds"])) == ("over", False, 2)
    points = [each["points"] for each in over["standings"]]
    assert (points, sum(points)) == (sorted(points, reverse=True), 6)
    for each in over["standings"]:
        assert night.players[each["id"]].rating()["games"] == each["played"]
    assert night.post("/start")["status"] == "over"
    assert refusal(night.ask("/join", site.player())) == (409, "wrong_status")


@pytest.mark.parametrize("game", crenel.GAMES)
def test_an_odd_field_gets_short_tables_at_which_a_win_is_worth_as_much(plain_site, game):
    night = Night(plain_site, 5, game=game, table_size=4, rounds=1, rated=False)
    night.finish_round()
    assert sorted(table["points"] for table in night.tables()) == [[3, 0], [3, 1.5, 0]]
    assert [each.rating(game) for each in night.players.values()] == [None] * 5


def test_requests_that_come_together_make_one_tournament_one_entry_and_one_round(site):
    night, key = Night(site, 6, start=False), {"idempotency-key": str(uuid4())}
    late = site.player()
    with ThreadPoolExecutor(6) as pool:

        def together(ask):
            return [each.result() for each in [pool.submit(ask) for _ in range(6)]]

        made = together(lambda: ok(late.ask("/tournaments", TERMS, headers=key), 201)["id"])
        together(lambda: night.post("/join", late))
        started = together(lambda: night.post("/start")["rounds"])
    assert len(set(made)) == 1
    assert refusal(late.ask("/tournaments", TERMS | {"rounds": 3}, headers=key))[1] == "key_reused"
    assert all(each == night.get()["rounds"] for each in started)
    assert [len(each["tables"]) for each in started[0]] == [3]
    assert all(len(each.get("/me/tables")["tables"]) <= 1 for each in night.players.values())


def test_a_no_show_loses_is_left_out_and_may_come_back_though_nobody_looks(site):
    night = Night(site, 4, clock=5, rounds=3)
    watched, other = night.tables()
    night.resign(other)
    absent = watched["players"][0]
    count = "SELECT round FROM tournaments WHERE id = :id"
    until(lambda: site.sql(count, id=night.id) != [(1,)])
    assert night.standing(absent)["status"] == "absent"
    assert night.tables(0)[0]["places"] == [2, 1]
    second = night.get()["rounds"][1]
    assert absent not in second["byes"] + second["tables"][0]["players"]
    night.post("/join", night.players[absent])
    night.finish_round()
    assert night.get()["round"] == 3
    assert absent in night.seated()


def test_a_no_show_at_a_table_that_goes_on_can_rejoin_before_the_next_round(plain_site):
    night = Night(plain_site, 4, table_size=4, clock=3)
    absent = night.tables()[0]["players"][0]
    until(lambda: night.standing(absent)["status"] == "absent")
    assert night.get()["round"] == 1
    night.post("/join", night.players[absent])
    assert night.post("/results", round=1, table=1, places=[4, 1, 2, 3])["round"] == 2
    assert absent in night.seated()


def test_withdrawing_resigns_and_a_late_entrant_plays_from_the_next_round(site):
    night = Night(site, 4)
    table = night.tables()[0]
    leaver, late = night.players[table["players"][0]], night.enter()
    watcher = night.people(table)[1].watch()
    for _ in range(2):
        assert night.post("/withdraw", leaver)["rounds"][0]["tables"][0]["places"] == [2, 1]
    assert watcher.wait_for(lambda pushed: pushed["status"] == "over")["places"] == [2, 1]
    assert late.id not in night.seated()
    night.finish_round()
    assert night.seated() == night.players.keys() - {leaver.id}
    assert night.standing(leaver.id)["status"] == "withdrawn"
    assert night.ask("/join", site.player()).json()["code"] == "entry_closed"


def test_whoever_the_organiser_removes_stays_out_until_readmitted(site):
    night = Night(site, 4, start=False)
    unwanted, leaver, *_ = night.players.values()
    for _ in range(2):
        answer = night.post(f"/entrants/{unwanted.id}/remove")
    assert answer["removed"] == [{"id": unwanted.id, "name": unwanted.name}]
    night.post("/withdraw", unwanted)
    assert refusal(night.ask("/join", unwanted)) == (403, "removed")
    assert len(night.post("/withdraw", leaver)["standings"]) == 2
    assert refusal(night.ask("/start")) == (409, "too_few_entrants")
    assert refusal(night.ask(f"/entrants/{leaver.id}/readmit")) == (404, "no_such_player")
    night.post(f"/entrants/{unwanted.id}/readmit")
    night.post("/start")
    assert unwanted.id in night.seated()


def test_barred_and_deleted_players_do_not_hold_up_a_round(site, command):
    night = Night(site, 4)
    barred, deleted = (night.players[table["players"][0]] for table in night.tables())
    (kept,) = deleted.get("/me/data")["player"]["tournaments"]
    assert (kept["name"], kept["entry"]["status"], len(kept["seats"])) == (
        "Games night",
        "active",
        1,
    )
    deleted.post("/me/delete")
    assert command("players", "bar", barred.name, "--database", site.database)[0] == 0
    assert night.seated() == night.players.keys() - {barred.id, deleted.id}
    assert [table["places"] for table in night.tables(0)] == [[2, 1], [2, 1]]
    assert night.standing(deleted.id)["name"] is None
    assert deleted.name not in night.site.ask(f"{night.path}/standings.csv").text


def test_it_ends_early_when_one_entrant_is_left(plain_site):
    night = Night(plain_site, 3, table_size=3, rounds=5)
    for player in list(night.players.values())[:2]:
        answer = night.post("/withdraw", player)
    assert (answer["status"], answer["round"], answer["cancelled"]) == ("over", 1, False)


def test_a_table_that_the_operator_deletes_has_no_result_unless_it_had_one(site, command):
    night = Night(site, 4)
    finished, running = night.tables()
    night.resign(finished)
    ids = finished["id"], running["id"]
    assert command("tables", "delete", *ids, "--database", site.database)[0] == 0
    assert [(t["status"], t["points"]) for t in night.tables(0)] == [
        ("over", [1, 0]),
        ("over", None),
    ]
    assert night.get()["round"] == 2


def test_without_its_organiser_only_a_tournament_that_runs_by_itself_goes_on(plain_site):
    nights = [Night(plain_site, 3, **how) for how in ({}, {"start": False}, {"cardboard": True})]
    for night in nights:
        night.organiser.post("/me/delete")
    assert [night.get()["cancelled"] for night in nights] == [False, True, True]
    nights[0].finish_round()
    assert (nights[0].get()["round"], nights[0].get()["organiser"]["name"]) == (2, None)
