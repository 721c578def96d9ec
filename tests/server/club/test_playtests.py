"""Playtest links: their tables, the questions, and what their designer gets."""

import csv
import io
import json
import time
import zipfile

import pytest

import crenel
from crenel.server.tables.playtesting import BREAK_SECONDS, outline
from crenel.server.tables.table import Entry
from tests.server.designing import LAB, variant
from tests.server.site import GAME, Person, finish, ok, play_until, refusal
from tests.servers import until

SAID = {"fun": 5, "clarity": 4, "length": 3, "again": None, "comment": "Good.\n\n堀が強い"}
# As a tunnel's requests come, to which the lab is closed.
REMOTE = {"x-forwarded-for": "192.0.2.7"}


class Link:
    def __init__(self, site, token=None, headers=(), **body):
        asked = {"game": GAME, "name": "Moats", **({} if "game" in body else variant()), **body}
        self.made = ok(site.ask("/playtests", asked, token, headers=dict(headers)), 201)
        self.site, self.id, self.path = site, self.made["id"], f"/playtests/{self.made['id']}"

    def ask(self, path, body=None):
        return self.site.ask(self.path + path, body, self.made["key"], headers=REMOTE)

    def sit(self, *seats, token=None, **more):
        body = {"seats": seats or ["me", "random"], "first": 0, **more}
        made = ok(self.site.ask(f"{self.path}/tables", body, token, headers=REMOTE), 201)
        return Person(self.site, made["id"], token or made["token"])

    def tables(self):
        return ok(self.ask("/results"))["tables"]

    def export(self):
        return zipfile.ZipFile(io.BytesIO(self.ask("/export").content))


def rows_of(archive):
    return list(csv.DictReader(io.StringIO(archive.read("games.csv").decode("utf-8-sig"))))


def test_each_visitor_gets_a_table_of_the_variant_and_answers_at_its_end(site):
    link = Link(site, note="Hello\r\nall", question="Too strong?", **variant(name="Bricks"))
    page = ok(site.ask(link.path, headers=REMOTE))
    assert (page["note"], page["players"]) == ("Hello\nall", [2, 3, 4])
    assert "key" not in page
    ada, other = link.sit("me", "open", name="Ada"), link.sit()
    bo = ada.invite("Bo")
    table = bo.get()
    assert (table["playtest"], table["variant"], table["hints"]) == (link.id, True, False)
    assert bo.get("/components") == other.get("/components") == page["components"]
    assert page["components"]["cards"][0]["name"] == "Bricks"
    assert refusal(bo.ask("/seats/1/feedback", SAID)) == (403, "not_played")

    play_until([ada, bo])
    assert bo.get("/seats/1/feedback") == {"question": "Too strong?", "feedback": None}
    for said in (SAID | {"fun": 1}, SAID, SAID):
        assert bo.post("/seats/1/feedback", **said)["feedback"] == said
    assert refusal(ada.ask("/seats/1/feedback")) == (403, "not_yours")
    running, ended = link.tables()
    assert (running["id"], running["status"], ended["status"]) == (other.id, "playing", "finished")
    assert [(s["name"], s["feedback"]) for s in ended["seats"]] == [("Ada", None), ("Bo", SAID)]
    assert [seat["score"] for seat in ended["seats"]] == ada.get()["outcome"]["scores"]
    assert ended["moves"] == len(ada.get("/record")["moves"])

    rematch = ada.at(ada.post("/rematch")["id"])
    assert rematch.get()["playtest"] == link.id
    assert link.tables()[0]["id"] == rematch.id


@pytest.mark.parametrize("game", crenel.GAMES)
def test_the_export_gives_the_labs_command_the_figures_on_the_page(
    plain_site, game, tmp_path, command
):
    link = Link(plain_site, game=game, players=[2])
    finished, abandoned, _running = link.sit(), link.sit(), link.sit()
    finish([finished])
    abandoned.post("/abandon")
    (people,) = ok(link.ask("/figures"))["people"]
    assert people["best_score"]["value"] == max(finished.get()["outcome"]["scores"])
    archive = link.export()
    ended = {f"records/{each.id}.json" for each in (finished, abandoned)}
    assert set(archive.namelist()) == {"games.csv", *ended}
    statuses = [row["status"] for row in rows_of(archive)[::2]]
    assert statuses == ["finished", "abandoned", "playing"]
    if game == GAME:  # a report takes some seconds, and is the same for every game
        saved, out = tmp_path / "playtest.zip", tmp_path / "out"
        saved.write_bytes(archive.fp.getvalue())
        assert command("lab", "report", game, "--records", saved, "--out", out)[0] == 0
        summary = json.loads((out / "summary.json").read_bytes())
        (table,) = summary["variants"][0]["tables"]
        assert summary["skipped"] == []
        assert (table["games"], table["length"]["mean"]) == (1, people["turns"])


def test_the_figures_follow_each_new_game_and_pass_over_a_damaged_one(plain_site):
    link = Link(plain_site)
    for count in (1, 2):
        finish([link.sit()])
        assert ok(link.ask("/figures"))["people"][0]["games"] == count
    finish([damaged := link.sit()])
    plain_site.sql("UPDATE tables SET seed = '1' WHERE id = :id", id=damaged.id)
    assert ok(link.ask("/figures"))["people"][0]["games"] == 2
    plain_site.sql("DELETE FROM tables WHERE id = :id", id=damaged.id)


@pytest.mark.parametrize("kind", ["report", "compare"])
def test_the_bots_figures_are_those_of_the_same_variant(plain_site, kind):
    changed = variant(name=f"For a {kind}")
    link, other = Link(plain_site, **changed), Link(plain_site, **variant(name="Another"))
    body = {"kind": kind, "players": 3, "games": 4, "trials": False, **changed}
    run = ok(plain_site.ask(f"{LAB}/runs", body), 201)["id"]
    until(lambda: ok(plain_site.ask(f"/lab/runs/{run}"))["status"] != "running")
    (bots,) = ok(link.ask("/figures"))["bots"]
    assert (bots["run"], bots["players"], bots["games"], bots["bot"]) == (run, 3, 4, "easy")
    assert f"For a {kind}" in [card["name"] for card in bots["cards"]]
    assert ok(other.ask("/figures")) == {"people": [], "bots": []}


@pytest.mark.parametrize("way", ["/resign", "/abandon"])
def test_one_who_leaves_may_answer_and_the_game_keeps_its_secrets(plain_site, way):
    link = Link(plain_site)
    ada = link.sit("me", "open", "open")
    bo, _ = ada.invite(), ada.invite()
    bo.post(way)
    bo.post("/seats/1/feedback", **SAID)
    (table,) = link.tables()
    assert (table["status"], table["has_record"]) == ("playing", False)
    assert [(seat["left"], seat["score"]) for seat in table["seats"]] == [
        (False, None), (True, None), (False, None),
    ]  # fmt: skip
    assert table["seats"][1]["feedback"] == SAID
    assert link.export().namelist() == ["games.csv"]
    assert refusal(ada.spectator.ask("/record")) == (403, "not_over")


def test_a_host_cannot_read_a_friends_answers_by_taking_their_seat(plain_site):
    ada = Link(plain_site).sit("me", "open")
    bo = ada.invite()
    bo.post("/resign")
    bo.post("/seats/1/feedback", **SAID)
    taken = ada.holding(ada.post("/seats/1/link")["token"])
    assert taken.get("/seats/1/feedback")["feedback"] is None


def test_only_its_owner_sees_or_changes_a_link(site):
    mine, local = Link(site, "my browser's token", REMOTE), Link(site)

    def listed(token, headers):
        found = ok(site.ask("/playtests", token=token, headers=headers))["playtests"]
        return {each["id"] for each in found} & {mine.id, local.id}

    assert listed("my browser's token", REMOTE) == {mine.id}
    assert listed(None, {}) == {local.id}
    assert listed(None, REMOTE) == listed("another", REMOTE) == set()
    ok(site.ask(f"{mine.path}/results", token="my browser's token", headers=REMOTE))
    for path, body in {"results": None, "figures": None, "export": None, "close": {}}.items():
        for token, headers in ((None, REMOTE), (local.made["key"], REMOTE), (None, {})):
            answer = site.ask(f"{mine.path}/{path}", body, token, headers=headers)
            assert refusal(answer) == (403, "not_designer")


def test_a_closed_link_takes_no_tables_but_still_takes_answers(site):
    link = Link(site)
    ada = link.sit()
    assert ok(link.ask("/close", {}))["closed"]
    ada.post("/resign")
    ada.post("/seats/0/feedback", **SAID)
    asked = site.ask(f"{link.path}/tables", {"seats": ["me", "easy"]})
    assert refusal(asked) == refusal(ada.ask("/rematch", {})) == (409, "playtest_closed")
    ok(link.ask("/close", {"closed": False}))
    link.sit()
    assert [table["status"] for table in link.tables()] == ["playing", "resigned"]

    ok(link.ask("/delete", {}))
    assert refusal(site.ask(link.path)) == (404, "no_such_playtest")
    assert refusal(ada.ask("/seats/0/feedback", SAID)) == (404, "no_such_playtest")
    assert not site.sql("SELECT * FROM playtest_feedback WHERE table_id = :id", id=ada.id)
    assert ada.at(ada.post("/rematch")["id"]).get()["status"] == "playing"


def test_a_repeated_request_makes_one_link_and_one_table(site):
    key = {"idempotency-key": f"a key for one playtest {time.time()}".replace(" ", "-")}
    link = Link(site, headers=key)
    assert Link(site, headers=key).id == link.id
    other = site.ask("/playtests", {"game": GAME, "name": "Other"}, headers=key)
    assert refusal(other) == (422, "key_reused")
    for _ in range(2):
        ok(site.ask(f"{link.path}/tables", {"seats": ["me", "open"]}, headers=key), 201)
    assert len(link.tables()) == 1


def test_a_players_download_has_the_links_that_they_made(site):
    player = site.player()
    link = Link(site, player.token, REMOTE, note="Hello")
    (made,) = player.get("/me/data")["player"]["playtests"]
    assert (made["id"], made["note"]) == (link.id, "Hello")


def test_a_player_downloads_their_answers_and_takes_them_along_when_deleted(site):
    link, player = Link(site), site.player("Ada")
    ada = link.sit("me", "open", token=player.token)
    bo = ada.invite("Bo")
    ada.post("/resign")
    ada.post("/seats/0/feedback", **SAID)
    bo.post("/seats/1/feedback", comment="Bo's own")
    assert player.get("/me/data")["tables"][0]["feedback"] == [SAID]
    assert link.tables()[0]["seats"][0]["name"] == player.name
    player.post("/me/delete")
    gone, kept = link.tables()[0]["seats"]
    assert (gone["name"], gone["feedback"]) == (None, None)
    assert (kept["name"], kept["feedback"]["comment"]) == ("Bo", "Bo's own")
    archive = link.export()
    everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert player.name not in everything
    assert "Good." not in everything


def test_text_stays_text_in_the_spreadsheet_and_the_links_card(plain_site):
    link = Link(plain_site, name='"><b>{x}')
    ada = link.sit(name="@Ada")
    ada.post("/abandon")
    ada.post("/seats/0/feedback", comment='\t=1+1,"two"\nlines\x00\ud800', fun=2)
    row = rows_of(link.export())[0]
    assert (row["name"], row["comment"], row["fun"]) == ("'@Ada", '\'=1+1,"two"\nlines', "2")
    page = plain_site.http.get(plain_site.servers[0].url + link.path).text
    assert '"og:title" content="Playtest: &quot;&gt;&lt;b&gt;{x}"' in page
    assert f"/covers/{GAME}.jpg" in page
    assert "noindex" in page


def test_bad_input_is_refused_by_name(plain_site):
    def made(**body):
        return refusal(plain_site.ask("/playtests", {"game": GAME, "name": "N", **body}))

    assert made(name=" ") == (422, "bad_request")
    assert made(note="x" * 2001) == (422, "limit")
    assert made(game="chess") == made(players=[2, 9]) == (422, "bad_setup")
    assert made(components={"cards": 3}) == (422, "bad_components")
    link = Link(plain_site, players=[2])
    for seats in (["me", "easy", "easy"], ["easy", "easy"], ["me", "nobody"]):
        assert refusal(plain_site.ask(f"{link.path}/tables", {"seats": seats})) == (
            422,
            "bad_setup",
        )
    ada = link.sit()
    ada.post("/abandon")
    for said in ({"fun": 0}, {"again": 6}, {"fun": "5"}, {"comment": "x" * 2001}):
        assert ada.ask("/seats/0/feedback", said).status_code == 422
    assert refusal(plain_site.ask("/playtests/%00")) == (404, "no_such_playtest")


def test_behind_a_public_url_the_operator_can_print_the_private_link(own_site, command):
    site = own_site("--public-url", "https://games.example.org", "--limit", "tables_per_playtest=1")
    link = Link(site)
    assert link.made["url"] == f"https://games.example.org{link.path}"
    assert refusal(site.ask(f"{link.path}/results")) == (403, "not_designer")
    ada = link.sit()
    assert refusal(site.ask(f"{link.path}/tables", {"seats": ["me", "easy"]})) == (422, "limit")
    site.sql("UPDATE entries SET at = at - 7200")
    site.restart()
    assert [table["status"] for table in link.tables()] == ["idle"]
    database = "--database", site.database
    _, out, _ = command("playtests", "--url", "https://games.example.org", *database)
    assert out.split() == [GAME, "Moats", "open", "1", link.made["url"], link.made["results_url"]]
    # Deleting tables clears the set-ups that nothing uses, and a link's are in use.
    assert command("tables", "delete", ada.id, *database)[0] == 0
    assert link.sit("me", "easy", "easy").get()["playtest"] == link.id


def test_times_leave_out_the_wait_for_friends_and_long_breaks():
    def moved(seat, by, at):
        data = {"seat": seat, "moves": ["m"], "by": by, "reveals": True, "to_move": 1 - seat}
        return Entry("moved", data, at)

    seats = [{"holder": "h"}, {"bot": "easy"}]
    terms = {"seats": seats, "host": "h", "first": 0, "clock": None, "variant": True}
    log = [Entry("created", terms, 1), Entry("started", {"first": 0, "to_move": 0}, 100)]
    log += [moved(0, "person", 110), moved(1, "bot", 111), moved(0, "person", 9000)]
    table = outline("t", log)
    assert table["seconds"] == 11 + BREAK_SECONDS
    assert [seat["seconds"] for seat in table["seats"]] == [10 + BREAK_SECONDS, 0]
