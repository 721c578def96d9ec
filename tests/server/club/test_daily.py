"""The daily castle: one deal and one try, its leaderboard and par, and all that it keeps secret."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

import crenel
from crenel.bots.levels.registry import make_bot
from crenel.bots.turn import Turn
from crenel.server.routes.description import describe
from crenel.server.tables import days
from crenel.server.tables.table import Stakes, Table
from tests.server.conftest import DATABASES, empty_database, lent
from tests.server.daily import CHEAP_BOT, Calendar, begin, build, score_of
from tests.server.site import Site, ok, play_until, refusal
from tests.servers import until

SECRET = (403, "daily_secret")


@pytest.fixture(scope="module", params=DATABASES)
def daily_site(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("daily")
    calendar, database = Calendar(folder), empty_database(request, request.param, folder)
    with Site(folder, database, prepare=calendar.prepare) as site:
        site.next_day = calendar.next_day
        yield site


@pytest.fixture
def site(daily_site):
    """On a day that nobody has played."""
    daily_site.next_day()
    yield from lent(daily_site)


def today(site):
    return ok(site.ask("/daily"))


def seed_of(site, day):
    return site.sql("SELECT seed FROM daily_deals WHERE day = :day", day=day)[0][0]


def test_a_day_is_utcs_and_ends_at_its_midnight():
    midnight = datetime(2101, 1, 1, tzinfo=UTC).timestamp()
    assert (days.day_at(midnight - 0.001), days.day_at(midnight)) == ("2100-12-31", "2101-01-01")
    table = Table("t", stakes=Stakes(daily="2100-12-31"), ended_at=midnight - 0.001)
    assert (days.secret_until(table), days.ended_late(table)) == (midnight, False)
    table.ended_at = midnight
    assert days.ended_late(table)
    assert days.secret_until(Table("t", stakes=Stakes(daily="2000-01-01"))) is None


def test_all_who_come_at_once_get_one_deal_and_one_table_each(site):
    players = [site.player(), site.player(), site.player(None)]
    with ThreadPoolExecutor(12) as pool:
        people = list(pool.map(begin, players * 4))
    assert [each.id for each in people] == [each.id for each in people[:3]] * 4
    assert len({each.id for each in people}) == 3
    views = [each.get()["view"] for each in people[:3]]
    assert views == views[:1] * 3
    assert players[0].get("/daily")["you"]["status"] == "playing"
    assert refusal(site.ask("/daily/play", {})) == (403, "no_player")
    site.next_day()
    tomorrows = begin(players[0])
    assert tomorrows.id != people[0].id
    assert tomorrows.get()["view"] != views[0]


def test_a_try_has_no_help_and_no_second_go(site):
    player = site.player()
    person = begin(player)
    version = person.get()["version"]
    assert refusal(person.ask("/hint", {"version": version})) == (403, "no_hints")
    assert refusal(person.ask("/undo", {"version": version})) == (409, "cannot_undo")
    assert refusal(person.ask("/seats/0/leave", {})) == (403, "competitive")
    assert refusal(person.ask("/seats/0/link", {})) == (403, "competitive")
    person.post("/abandon")
    assert refusal(person.ask("/rematch", {})) == (403, "competitive")
    assert begin(player).get()["status"] == "over"
    daily = player.get("/daily")
    assert daily["you"] == {"status": "given_up", "table": person.id, "score": None, "place": None}
    assert daily["players"] == []


def test_the_leaderboard_has_named_players_and_ties_share_a_place(site):
    players = [site.player() for _ in range(4)]
    scores = [score_of(build(each, seed)) for each, seed in zip(players, [1, 1, 2, 3], strict=True)]
    guest = site.player(None)
    build(guest, 1)
    begin(site.player())
    places = [1 + sum(other > score for other in scores) for score in scores]
    rows = zip(places, range(4), scores, strict=True)
    expected = [(place, players[number].name, score) for place, number, score in sorted(rows)]
    daily = guest.get("/daily")
    assert [(row["place"], row["name"], row["score"]) for row in daily["players"]] == expected
    assert [each.get("/daily")["you"]["place"] for each in players] == places
    assert (daily["player_count"], daily["you"]["place"]) == (4, places[0])
    guest.post("/me", name=f"Named {guest.id}")
    assert [row["place"] for row in today(site)["players"]].count(places[0]) >= 3
    assert today(site)["player_count"] == 5


def test_barred_and_deleted_players_leave_the_leaderboard(site):
    barred, leaver, stayer, midway = (site.player() for _ in range(4))
    for each in (barred, leaver, stayer):
        build(each)
    begin(midway)
    site.sql("UPDATE players SET status = 'barred' WHERE id = :id", id=barred.id)
    for each in (leaver, midway):
        each.post("/me/delete")
    daily = today(site)
    assert ([row["id"] for row in daily["players"]], daily["player_count"]) == ([stayer.id], 1)


def test_a_try_that_is_finished_after_its_day_does_not_count(site):
    early, late = site.player(), site.player()
    build(early)
    person, day = begin(late), today(site)["day"]
    site.next_day()
    play_until([person])
    past = late.get(f"/daily/days/{day}")
    assert (past["over"], past["seed"]) == (True, seed_of(site, day))
    assert [row["id"] for row in past["players"]] == [early.id]
    own = {"status": "late", "table": person.id, "score": score_of(person), "place": None}
    assert past["you"] == own
    assert late.get(f"/players/{late.id}")["games"]["ludwig"]["best_scores"] == []
    assert late.get("/daily")["you"] is None


def test_par_is_what_the_bot_scores_on_the_days_deal(site):
    par = until(lambda: (daily := today(site))["par"] is not None and daily)
    game = crenel.load("ludwig", players=1)
    state, bot = game.new(int(seed_of(site, par["day"]))), make_bot(CHEAP_BOT, game, 0)
    while state.seat is not None:
        state.play(bot.choose(Turn(state)))
    assert par["par"] == state.outcome.scores[0]


def test_earlier_days_come_a_page_at_a_time(site):
    player, played = site.player(), []
    for _ in range(8):
        begin(player).post("/resign")
        played.append(today(site)["day"])
        site.next_day()
    score, winners = score_of(build(player)), today(site)["day"]
    site.next_day()
    today(site)  # looked at, but not played
    site.next_day()
    begin(player)
    first = player.get("/daily/days")
    second = player.get("/daily/days", before=first["next"])
    listed = [each["day"] for each in first["days"] + second["days"]]
    assert listed[:9] == [winners, *reversed(played)]
    assert [(row["id"], row["score"]) for row in first["days"][0]["players"]] == [
        (player.id, score)
    ]
    assert first["days"][1]["you"]["status"] == "given_up"
    assert player.get("/daily/days", before="9999-01-01")["days"][0]["day"] == winners


@pytest.mark.parametrize("day", ["9999-12-31", "2000-01-01", "2101-13-45"])
def test_no_other_day_can_be_made_to_deal(site, day):
    assert refusal(site.ask(f"/daily/days/{day}")) == (404, "no_such_day")
    assert refusal(site.ask(f"/daily/days/{day}x")) == (422, "bad_request")


def test_the_deal_and_tries_outlive_a_kill_and_the_deleting_of_tables(site, command):
    finisher, midway = site.player(), site.player()
    dealt = begin(midway).get()["view"]
    people = [build(finisher), begin(midway)]
    site.restart()
    assert finisher.get("/daily")["players"][0]["table"] == people[0].id
    every = [row[0] for row in site.sql("SELECT id FROM tables")]
    assert command("tables", "delete", *every, "--database", site.database)[0] == 0
    assert [row["table"] for row in finisher.get("/daily")["players"]] == [None]
    assert begin(midway).ask().status_code == 404
    assert midway.get("/daily")["you"]["status"] == "given_up"
    assert begin(site.player()).get()["view"] == dealt


def every_answer(site, token, person, owner):
    """What each route that reads anything, or acts on a table, tells this token about that one."""
    table = person.get()
    bodies = [{}, {"version": 0}, {"version": table["version"], "moves": table["legal_moves"][:1]}]
    bodies += [{"version": 0, "moves": []}, {"watcher": "w"}, {"text": "hi"}, {"first": 0}]
    bodies += [{"with": "me"}]
    known = {"seat": "0", "game": "ludwig", "day": table["daily"]}
    for path, methods in describe()["paths"].items():
        route = path.removeprefix("/api/v1")
        at_table = route.startswith("/tables/{id}")
        names = {**known, "id": person.id if at_table else owner.id}
        filled = re.sub(r"\{(\w+)\}", lambda name, names=names: names.get(name[1], "x"), route)
        if "get" in methods and route != path and not route.startswith("/games"):
            yield route, site.ask(filled, token=token)
        if "post" in methods and at_table:
            yield from ((route, site.ask(filled, body, token)) for body in bodies)
    yield "/summaries", site.ask("/summaries", {"tables": [{"id": person.id}]}, token)


@pytest.mark.parametrize("finished", [False, True])
def test_no_route_tells_of_todays_castle_to_whoever_has_not_finished(site, finished):
    owner, midway, yesterdays = site.player(), site.player(), site.player()
    begin(yesterdays).post("/resign")
    site.next_day()
    begin(midway)
    person = begin(owner)
    play_until([person], lambda table: not finished and table["view"]["round"] > 2)
    before = person.get()
    # A view, an event, a score's parts and a record would each show by one of these.
    signs = ['"market"', '"events"', '"empty_stacks"', '"digest"', seed_of(site, before["daily"])]
    for token in (None, midway.token, yesterdays.token):
        asked = set()
        for route, answer in every_answer(site, token, person, owner):
            asked.add(route)
            if route == "/me/data" and token == yesterdays.token:
                continue  # it has their own record of yesterday
            assert [sign for sign in signs if sign in answer.text] == [], route
            if route.startswith("/tables/{id}"):
                assert answer.status_code >= 400, route
            elif route != "/summaries":
                assert person.id not in answer.text, route
        assert {"/tables/{id}/poll", "/tables/{id}/join", "/daily", "/lobby", "/me/data"} <= asked
        assert refusal(person.holding(token).ask()) == SECRET
        refused = person.holding(token).watch().next()
        assert refused["error"] == SECRET[1]
    assert person.get()["revision"] == before["revision"]


def test_finishing_shows_others_castles_but_nobody_gets_the_seed_until_the_day_ends(site):
    owner, other, quitter = site.player(), site.player(), site.player(None)
    person = build(owner)
    build(other, 1)
    begin(quitter).post("/resign")
    table = person.get()
    seed = seed_of(site, table["daily"])
    assert table["secret_until"]
    for viewer in (other, quitter, owner):
        assert person.id in [row["table"] for row in viewer.get("/daily")["players"]]
        watcher = viewer.at(person.id)
        assert watcher.get()["view"]["seats"] == table["view"]["seats"]
        assert watcher.watch().next()["view"]["seats"] == table["view"]["seats"]
        assert refusal(watcher.ask("/record")) == (403, "day_not_over")
        for route, answer in every_answer(site, viewer.token, person, owner):
            assert seed not in answer.text, route
    assert [each["record"] for each in owner.get("/me/data")["tables"]] == [None]

    site.next_day()
    assert person.spectator.get()["secret_until"] is None
    record = person.spectator.get("/record")
    assert record["seed"] == seed
    assert crenel.Record.from_json(json.dumps(record)).replay().outcome is not None
    data = owner.get("/me/data")
    assert [each["record"] for each in data["tables"]] == [record]
    assert [each["score"] for each in data["player"]["daily_castles"]] == [score_of(person)]
