"""Rated tables: their terms, the ways that they end, and what each does to a rating."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import crenel
from crenel.server.ratings import bot_ratings
from tests.conformance.cases import kit_of
from tests.server.site import GAME, SHORT, ok, play_until, quiet_moves, refusal

RATINGS = "SELECT player, game, mean, deviation, games, tier FROM ratings ORDER BY 1, 2"


def rated_table(site, count=2, **more):
    players = [site.player() for _ in range(count)]
    return players, players[0].table_with(*players[1:], rated=True, **more)


def test_a_played_game_moves_each_rating_once_and_gives_a_standing(site):
    players, people = rated_table(site)
    play_until(people)
    table = people[0].get()
    winner, loser = sorted(players, key=lambda each: table["places"][players.index(each)])
    assert table["outcome"]["winners"] == [players.index(winner)]
    assert winner.rating()["rating"] > 1500 > loser.rating()["rating"]
    assert winner.rating()["games"] == loser.rating()["games"] == 1
    own = {"id": winner.id, "name": winner.name, "rank": None, **winner.rating()}
    assert winner.get(f"/leaderboards/{GAME}")["you"] == own
    (line,) = winner.get("/me/tables")["tables"]
    assert line["rating"] == winner.rating()["rating"] == 1500 + line["rating_change"]


@pytest.mark.parametrize("game", crenel.GAMES)
def test_resigning_ends_a_game_for_two_at_once(site, game):
    (quitter, winner), people = rated_table(site, game=game)
    for _ in range(2):
        table = people[0].post("/resign")
    assert (table["status"], table["abandoned"], table["places"]) == ("over", False, [2, 1])
    assert (table["outcome"]["reason"], table["outcome"]["winners"]) == ("resigned", [1])
    assert (table["to_move"], table["legal_moves"]) == (None, [])
    assert quitter.rating(game)["rating"] < 1500 < winner.rating(game)["rating"]
    assert quitter.rating(game)["games"] == 1
    assert refusal(people[1].ask("/resign", {})) == (409, "wrong_status")
    assert crenel.Record.from_json(people[0].ask("/record").content).replay().seat is not None


def test_those_who_resign_rank_last_in_the_order_that_they_went(site):
    players, people = rated_table(site, 4)
    assert people[2].post("/resign")["status"] == "playing"
    assert refusal(people[2].ask("/seats/2/return", {})) == (403, "not_yours")
    people[0].post("/abandon")
    assert people[3].post("/resign")["places"] == [3, 1, 4, 2]
    ratings = [each.rating()["rating"] for each in players]
    assert ratings[1] > ratings[3] > ratings[0] > ratings[2]


def test_a_seat_left_to_a_bot_ranks_last_however_well_the_bot_does(site):
    (leaver, _), people = rated_table(site)
    people[0].post("/seats/0/leave", bot="medium")
    people[0].post("/seats/0/return")
    people[1].post("/seats/1/leave", bot="random")
    people[0].post("/seats/0/leave", bot="medium")
    table = people[0].wait_for(lambda table: table["status"] == "over")
    assert (table["places"], table["outcome"]["winners"]) == ([2, 1], [])
    assert leaver.rating()["rating"] < 1500


def test_someone_who_never_moves_loses_on_their_third_timeout(site):
    player = site.player()
    host = player.create("me", "random", rated=True, clock=1)
    table = host.wait_for(lambda table: table["status"] == "over")
    kinds = [each["kind"] for each in table["messages"]]
    assert kinds == ["started", "timed_out", "timed_out", "resigned"]
    assert table["places"] == [2, 1]


@pytest.mark.parametrize("seats", [("me", "easy"), ("open", "easy"), ("me", "open")])
def test_no_rated_game_can_be_left_unfinished_for_want_of_a_clock(plain_site, seats):
    host = plain_site.player().create(*seats, rated=True)
    assert host.get()["clock"]["seconds"] == 24 * 3600


def test_a_bot_keeps_its_rating_and_a_loss_to_a_weak_one_costs_more(site):
    losses = {}
    for bot in ("random", "hard"):
        player = site.player()
        player.create("me", bot, bot, game="ludwig", rated=True).post("/resign")
        losses[bot] = 1500 - player.rating("ludwig")["rating"]
    assert losses["random"] > losses["hard"] >= 0
    assert ok(site.ask("/leaderboards/ludwig"))["bots"] == bot_ratings("ludwig")


def test_a_guest_is_rated_but_is_on_the_leaderboard_only_with_a_name(site):
    guest = site.player(None)
    site.player().table_with(guest, rated=True, game="arkadia")[0].post("/resign")

    def listed():
        return guest.id in [each["id"] for each in guest.get("/leaderboards/arkadia")["players"]]

    assert guest.rating("arkadia")["games"] == 1
    assert not listed()
    guest.post("/me", name=guest.id)
    assert listed()


def test_an_unrated_game_changes_no_rating(site):
    player = site.player()
    assert player.table_with(site.player())[0].post("/resign")["places"] == [2, 1]
    assert player.rating() is None


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"seats": ["me", "me"]}, "rated_one_seat"),
        ({"seats": ["easy", "hard"]}, "rated_needs_rival"),
        ({"seats": ["me"], "game": "ludwig"}, "rated_needs_rival"),
        ({"seats": ["me", "hard:sims=1"]}, "rated_bot"),
        ({"hints": True}, "rated_hints"),
        ({"options": SHORT}, "rated_rules"),
        ({"options": {"rules_version": 1}}, "rated_rules"),
        ({"components": kit_of(GAME).tiny_components()}, "rated_rules"),
    ],
)
def test_a_rated_table_has_only_the_standard_terms(plain_site, terms, code):
    body = {"game": GAME, "seats": ["me", "easy"], "rated": True, **terms}
    assert ok(plain_site.player().ask("/tables", body), 422)["code"] == code


def test_only_players_sit_at_a_rated_table_and_each_once(plain_site):
    body = {"game": GAME, "seats": ["me", "open", "open"], "rated": True}
    assert refusal(plain_site.ask("/tables", body)) == (403, "no_player")
    host = plain_site.player().create(*body["seats"], rated=True)
    assert refusal(host.spectator.ask("/join", {})) == (403, "no_player")
    assert host.post("/join")["seat"] == 0
    for filler in ("me", "medium:sims=1"):
        assert refusal(host.ask("/seats/1/fill", {"with": filler})) == (422, "bad_setup")
    assert [seat["kind"] for seat in host.get()["seats"]] == ["person", "open", "open"]


def test_at_a_rated_table_nothing_is_undone_and_the_host_has_no_power_over_a_seat(plain_site):
    _, people = rated_table(plain_site, game="ludwig")
    assert people[0].get()["clock"]["seconds"] == 24 * 3600
    mover, table = play_until(people, quiet_moves)
    table = ok(mover.send(table, quiet_moves(table)[0]))
    assert not table["can_undo"]
    assert refusal(mover.ask("/undo", {"version": table["version"]})) == (409, "cannot_undo")
    assert refusal(mover.ask("/hint", {"version": table["version"]})) == (403, "no_hints")
    for route in ("link", "leave"):
        assert refusal(people[0].ask(f"/seats/1/{route}", {})) == (403, "competitive")


def test_a_rated_rematch_counts_only_once_everyone_has_come(site):
    players, people = rated_table(site)
    people[0].post("/resign")
    unseen = people[0].at(people[0].post("/rematch")["id"])
    assert unseen.get()["rated"]
    assert unseen.post("/resign")["abandoned"]
    assert players[0].rating()["games"] == 1

    people = players[0].table_with(players[1], rated=True)
    people[0].post("/resign")
    again = people[0].post("/rematch")["id"]
    people[1].at(again).post("/seats/0/return")
    people[1].at(again).post("/resign")
    assert [each.rating()["games"] for each in players] == [3, 3]


def test_games_that_end_together_count_once_and_can_be_counted_afresh(own_site, database, command):
    site = own_site(database=database)
    players = [site.player() for _ in range(4)]
    tables = [a.table_with(b, rated=True) for a in players for b in players if a is not b]
    tables.append([players[0].create("me", "easy", rated=True)])
    with ThreadPoolExecutor(8) as threads:
        for people in tables * 2:
            threads.submit(people[0].ask, "/resign", {}, server=site.servers[id(people) % 2 - 1])
    assert [each.rating()["games"] for each in players] == [7, 6, 6, 6]

    players[3].post("/me/delete")
    command("tables", "delete", tables[0][0].id, "--database", database)
    counted = site.sql(RATINGS)
    site.sql("UPDATE ratings SET mean = 0, games = 0")
    said = command("players", "rebuild-ratings", "--database", database)
    assert said == (0, "Rated games counted: 13\n", "")
    assert site.sql(RATINGS) == counted
