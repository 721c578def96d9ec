"""What an organiser may ask for, enter and correct; and the lists, the CSV and the link's card."""

import csv
from uuid import uuid4

import pytest

from tests.server.club.tournaments.organising import TERMS, Night
from tests.server.routes.test_unfurling import card
from tests.server.site import ok, refusal


@pytest.mark.parametrize(
    ("terms", "error", "cause"),
    [
        ({"name": " \u200b "}, "bad_request", "name"),
        ({"name": "x" * 81}, "limit", "tournament_name_length"),
        ({"game": "chess"}, "bad_setup", "chess"),
        ({"table_size": 1}, "bad_request", "table_size"),
        ({"table_size": 5}, "bad_request", "table_size"),
        ({"rounds": 0}, "bad_request", "rounds"),
        ({"rounds": 21}, "limit", "tournament_rounds"),
        ({"clock": 0}, "limit", "clock_min"),
    ],
)
def test_bad_terms_are_refused_by_name(plain_site, terms, error, cause):
    answer = plain_site.player().ask("/tournaments", TERMS | terms)
    assert refusal(answer) == (422, error)
    assert cause in answer.json()["message"]


def test_entry_needs_a_name_a_tournament_and_room(own_site):
    site = own_site("--limit", "tournament_entrants=3")
    night = Night(site, 3, start=False)
    assert refusal(night.ask("/join", site.player(None))) == (403, "no_name")
    assert night.ask("/join", site.player()).json()["limit"] == "tournament_entrants"
    night.enter(next(iter(night.players.values())))
    for missing in ("nothing", "%00"):
        assert refusal(site.ask(f"/tournaments/{missing}")) == (404, "no_such_tournament")


def test_an_entered_result_calls_the_table_off_and_changes_no_rating(site):
    night = Night(site, 4, rounds=1)
    running, finished = night.tables()
    night.resign(finished)
    ratings = [each.rating() for each in night.players.values()]
    for _ in range(2):
        answer = night.post("/results", round=1, table=1, places=[2, 2], scores=[0, None])
    entered = answer["rounds"][0]["tables"][0]
    assert (entered["places"], entered["scores"], entered["entered"]) == ([1, 1], [0, None], True)
    assert answer["status"] == "over"
    assert night.people(running)[0].get()["abandoned"]
    assert (
        night.post("/results", round=1, table=2, places=[2, 1])["standings"][0]["id"]
        == (finished["players"][1])
    )
    assert (
        night.post("/results", round=1, table=2, places=None)["standings"][0]["id"]
        == (finished["players"][0])
    )
    assert [each.rating() for each in night.players.values()] == ratings
    assert refusal(night.ask("/results", round=2, table=1, places=[1, 2])) == (404, "no_such_table")
    for wrong in ({"places": [1]}, {"places": []}, {"places": [1, 2], "scores": [3]}):
        assert refusal(night.ask("/results", round=1, table=1, **wrong)) == (422, "bad_request")


def test_cancelling_calls_off_the_tables_and_keeps_the_results_so_far(site):
    night = Night(site, 3)
    night.finish_round()
    before = {each["id"]: each["points"] for each in night.get()["standings"]}
    (bye,) = night.get()["rounds"][1]["byes"]
    for _ in range(2):
        answer = night.post("/cancel")
    assert (answer["status"], answer["cancelled"]) == ("over", True)
    assert night.people(night.tables()[0])[0].get()["abandoned"]
    assert {s["id"]: s["points"] for s in answer["standings"]} == before | {bye: before[bye] - 1}


def test_a_night_on_cardboard_with_people_who_have_no_phone(site):
    night = Night(site, 1, start=False, cardboard=True, table_size=3)
    key, path = {"idempotency-key": str(uuid4())}, f"{night.path}/entrants"
    for _ in range(2):
        ok(night.organiser.ask(path, {"name": '=1+1, "x"'}, headers=key))
    night.post("/entrants", name="城 Ada")
    assert refusal(night.ask("/entrants", name="城ＡＤＡ")) == (409, "name_taken")
    typo = night.post("/entrants", name="Tpyo")["standings"][-1]
    assert night.post(f"/entrants/{typo['id']}/remove")["removed"] == []
    answer = night.post("/start")
    assert (answer["rated"], answer["clock"], night.tables()[0]["id"]) == (False, None, None)
    assert next(iter(night.players.values())).get("/me/tables")["tables"] == []
    seats = night.tables()[0]["players"]
    assert (
        night.post("/results", round=1, table=1, places=[3, 1, 2], scores=[-4, 9, 7])["round"] == 2
    )

    sheet = site.ask(f"{night.path}/standings.csv")
    assert sheet.headers["content-type"] == "text/csv; charset=utf-8"
    assert sheet.content.startswith(b"\xef\xbb\xbfrank,name,points,")
    rows = list(csv.DictReader(sheet.content.decode("utf-8-sig").splitlines()))
    assert {'\'=1+1, "x"', "城 Ada"} < {row["name"] for row in rows}
    columns = "rank", "points", "round_1_seat", "round_1_score", "round_2_table", "round_2_place"
    assert [rows[2][key] for key in columns] == ["3", "0.0", "1", "-4", "1", ""]
    assert night.get()["standings"][2]["id"] == seats[0]
    online = Night(site, 0, start=False)
    assert online.ask("/entrants", name="Ada").json()["code"] == "needs_cardboard"


def test_an_unlisted_tournament_is_listed_only_for_its_own_people(site):
    private, public = Night(site, 1, start=False), Night(site, 3, listed=True)

    def shown(player):
        found = player.get("/tournaments")["tournaments"]
        return [(t["id"], t["entrants"], t["yours"]) for t in found if t["id"] in ids]

    ids = private.id, public.id
    public.post("/withdraw", next(iter(public.players.values())))
    assert shown(site.player()) == [(public.id, 3, False)]
    for own in (private.organiser, *private.players.values()):
        assert shown(own) == [(public.id, 3, False), (private.id, 1, True)]


def test_its_link_unfurls_with_its_name_and_game(plain_site):
    night = Night(plain_site, 0, start=False, name='<b>"Spring" {cup}', game="arkadia")
    tags = card(plain_site, night.path)
    assert tags["og:title"] == '<b>"Spring" {cup}'
    assert "Arkadia" in tags["og:description"]
    assert (tags["og:image"].rpartition("/")[2], tags["robots"]) == ("arkadia.jpg", "noindex")
    assert card(plain_site, "/tournaments/nothing")["og:title"] == "Tournaments"
