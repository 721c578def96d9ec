"""Histories, profiles and leaderboards: what they count, and what they keep private."""

import pytest

from crenel.server.ratings import PROVISIONAL_GAMES, bot_ratings
from tests.server.site import GAME, ok, play_until, refusal


def beat(winner, *losers, **terms):
    """The losers resign, so the first of them comes last. Gives the table's id."""
    host, *others = winner.table_with(*losers, **terms)
    for each in others:
        each.post("/resign")
    return host.id


def ids(page):
    return [table["id"] for table in page["tables"]]


def records(profile):
    return {
        each["id"] or each["bot"]: (each["ahead"], each["level"], each["behind"])
        for each in profile["rivals"]
    }


def test_pages_hold_every_table_once_in_both_directions_while_more_are_played(site):
    player, rival = site.player(), site.player()
    unfinished = player.table_with(rival)[0].id
    tables = [unfinished, *[beat(player, rival) for _ in range(6)][::-1]]
    first = player.get("/me/tables", limit=3)
    newest = beat(player, rival)
    second = player.get("/me/tables", limit=3, after=first["next"])
    third = player.get("/me/tables", limit=3, after=second["next"])
    assert ids(first) + ids(second) + ids(third) == tables
    assert (first["previous"], third["next"]) == (None, None)

    assert player.get("/me/tables", limit=3, before=third["previous"]) == second
    back = player.get("/me/tables", limit=3, before=second["previous"])
    assert ids(back) == [newest, *tables[1:3]]
    top = player.get("/me/tables", limit=3, before=back["previous"])
    assert (ids(top), top["previous"]) == ([unfinished, newest, tables[1]], None)


def test_each_filter_picks_its_tables(site):
    player, rival, other = site.player(), site.player(), site.player()
    won = beat(player, rival, rated=True)
    lost = beat(other, player, game="arkadia")
    bot = player.create("me", "easy", rated=True)
    bot.post("/resign")
    waiting = player.create("me", "open").id
    for filters, expected in [
        ({"game": "arkadia"}, [lost]),
        ({"finished": False}, [waiting]),
        ({"finished": True}, [bot.id, lost, won]),
        ({"rated": True}, [bot.id, won]),
        ({"rated": False}, [waiting, lost]),
        ({"won": True}, [won]),
        ({"won": False}, [bot.id, lost]),
        ({"rival": rival.id}, [won]),
        ({"rival": "easy"}, [bot.id]),
        ({"rival": player.id}, []),
        ({"rival": other.id, "won": True}, []),
    ]:
        assert ids(player.get("/me/tables", **filters)) == expected, filters


@pytest.mark.parametrize("query", ["after=1", "before=1_1.0_A", "limit=0", "limit=101", "won=x"])
def test_a_bad_filter_is_refused_by_name(plain_site, query):
    answer = plain_site.player().ask(f"/me/tables?{query}")
    assert answer.status_code == 422
    assert query.partition("=")[0] in answer.json()["message"]


def test_a_table_that_was_not_listed_shows_only_in_a_rating(site):
    player, known, secret = site.player(), site.player(), site.player()
    private = player.table_with(secret, rated=True)
    play_until(private)
    public = beat(player, known, rated=True, listed=True)
    path = f"/players/{player.id}"
    for filters in ({}, {"rival": secret.id}, {"won": False}, {"finished": False}):
        assert private[0].id not in known.ask(f"{path}/tables", params=filters).text
    assert ids(ok(site.ask(f"{path}/tables"))) == [public]

    answer = known.ask(path)
    assert secret.id not in answer.text
    seen, own = answer.json()["games"][GAME], player.get(path)["games"][GAME]
    assert (seen["played"], seen["best_scores"]) == (1, [])
    assert (own["played"], own["best_scores"][0]["table"]) == (2, private[0].id)
    assert seen["chart"] == [{**own["chart"][0], "at": None}, own["chart"][1]]
    assert own["chart"][0]["at"] < own["chart"][1]["at"]
    assert own["chart"][1]["rating"] == player.rating()["rating"]


def test_the_record_against_a_rival_counts_who_finished_ahead(site):
    player, second, third = site.player(), site.player(), site.player()
    beat(second, third, player)
    beat(player, second)
    player.create("me", "easy", "hard", rated=True).post("/resign")
    profile = player.get(f"/players/{player.id}")
    assert records(profile) == {
        second.id: (1, 0, 1),
        third.id: (1, 0, 0),
        "easy": (0, 0, 1),
        "hard": (0, 0, 1),
    }
    assert (profile["rivals"][0]["name"], profile["yours"]) == (second.name, None)
    assert [profile["games"][GAME][key] for key in ("played", "won")] == [3, 1]

    theirs = third.get(f"/players/{player.id}")
    assert theirs["rivals"] == []
    assert [theirs["yours"][key] for key in ("id", "ahead", "behind")] == [player.id, 0, 1]
    third.post("/me/delete")
    assert third.id not in records(player.get(f"/players/{player.id}"))
    for path in (third.id, f"{third.id}/tables", "nobody", "%E5%9F%8E"):
        assert refusal(site.ask(f"/players/{path}")) == (404, "no_such_player")


def test_a_best_score_is_the_highest_under_the_default_rules_and_outlives_its_table(
    plain_site, command
):
    player, rival = plain_site.player(), plain_site.player()
    scores = {}
    for seed, terms in enumerate([{}, {}, {"hints": True}]):
        people = player.table_with(rival, **terms)
        play_until(people, seed=seed)
        scores[people[0].id] = people[0].get()["outcome"]["scores"][0]
    plain_site.sql("UPDATE results SET score = 999 WHERE table_id = :id", id=scores.popitem()[0])
    table = max(scores, key=scores.get)

    def best():
        (only,) = player.get(f"/players/{player.id}")["games"][GAME]["best_scores"]
        return only["players"], only["score"], only["table"]

    assert best() == (2, scores[table], table)
    command("tables", "delete", table, "--database", plain_site.database)
    assert best() == (2, scores[table], None)


def test_a_game_of_which_a_bot_played_part_is_no_best_score(plain_site):
    player, rival = plain_site.player(), plain_site.player()
    people = player.table_with(rival)
    people[0].post("/seats/0/leave", bot="random")
    people[1].wait_for_turn()
    people[0].post("/seats/0/return")
    play_until(people)
    best = [each.get(f"/players/{each.id}")["games"][GAME] for each in (player, rival)]
    assert [(each["played"], len(each["best_scores"])) for each in best] == [(1, 0), (1, 1)]


def test_a_newcomer_is_offered_the_easy_bot_and_a_winner_a_harder_one(plain_site):
    player = plain_site.player()
    assert set(player.get("/me")["suggested"].values()) == {"easy"}
    for _ in range(PROVISIONAL_GAMES):
        beat(player, plain_site.player(), rated=True)
    assert player.get("/me")["suggested"] == {GAME: "hard", "ludwig": "easy", "arkadia": "easy"}
    changes = [each["rating_change"] for each in player.get("/me/tables")["tables"]]
    assert 1500 + sum(changes) == player.rating()["rating"]


def test_a_rank_is_the_same_inside_and_outside_the_top(own_site, database, command):
    site = own_site(database=database)
    first, twin, third, last, lucky = (site.player() for _ in range(5))
    guest = site.player(None)
    for _ in range(PROVISIONAL_GAMES):
        beat(first, last, rated=True)
        beat(twin, guest, rated=True)
        third.create("me", "hard", rated=True).post("/resign")
    beat(lucky, site.player(None), rated=True)

    def ranks():
        board = ok(site.ask(f"/leaderboards/{GAME}"))
        listed = {each["id"]: each["rank"] for each in board["players"]}
        for player in (first, twin, third, last, lucky, guest):
            if player.id in listed:
                own = player.get(f"/leaderboards/{GAME}", limit=1)
                assert (len(own["players"]), own["you"]["rank"]) == (1, listed[player.id])
                assert (
                    player.get(f"/players/{player.id}")["games"][GAME]["rank"] == own["you"]["rank"]
                )
        assert board["ranked"] == sum(rank is not None for rank in listed.values())
        assert (board["you"], board["bots"]) == (None, bot_ratings(GAME))
        return listed

    listed = ranks()
    assert (listed[first.id], listed[twin.id], listed[lucky.id]) == (1, 1, None)
    assert list(listed.values()) == [1, 1, 3, 4, None]
    assert guest.get(f"/leaderboards/{GAME}")["you"]["rank"] is None

    guest.post("/me", name="Named at last")
    assert ranks()[guest.id] == ranks()[last.id]
    beat(first, twin, rated=True)
    assert ranks()[twin.id] == 2
    first.post("/me/delete")
    listed = ranks()
    assert (listed[twin.id], first.id in listed) == (1, False)
    site.sql("UPDATE rating_counts SET players = 7")
    command("players", "rebuild-ratings", "--database", database)
    assert ranks() == listed
