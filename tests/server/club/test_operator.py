"""`crenel players`, beside a running server."""

import pytest

from tests.server.club.test_players import PASSWORD, signed_in
from tests.server.site import ok, refusal


@pytest.fixture
def club(own_site, database, command):
    def start(*flags):
        def players(*arguments):
            status, out, err = command("players", *arguments, "--database", database)
            return out.strip() if status == 0 else (status, err.strip())

        return own_site("--limit", "sweep_seconds=0.2", *flags, database=database), players

    return start


def code_of(link):
    return link.partition("/welcome#")[2]


def test_players_are_listed_renamed_and_barred(club):
    site, players = club()
    rude, other, guest = site.player("Rude", PASSWORD), site.player("城主"), site.player(None)
    people = rude.table_with(other, rated=True)
    people[1].post("/resign")
    assert [line.split("\t")[3] for line in players("list").splitlines()] == [rude.name, other.name]
    assert guest.id in players("list", "--guests")
    assert players("bar", "nobody") == (2, "crenel: there is no player 'nobody'")
    assert "a player is called" in players("rename", rude.id, other.name)[1]

    players("rename", rude.name.upper(), "Mild")
    assert rude.get("/me")["name"] == people[1].get()["seats"][0]["name"] == "Mild"
    assert "Rude" not in people[1].ask().text

    socket = people[0].watch()
    socket.next()
    players("bar", "mild")
    assert refusal(rude.ask("/me")) == (403, "barred")
    assert socket.last_words()[1] == 4403
    assert refusal(site.ask("/sessions", {"name": "Mild", "password": PASSWORD})) == (403, "barred")
    assert rude.id not in site.ask("/leaderboards/ascension").text
    players("unbar", rude.id)
    assert rude.get("/leaderboards/ascension")["players"][0]["id"] == rude.id


def test_a_recovery_link_shuts_out_whoever_had_the_account(club):
    site, players = club()
    stolen = site.player("Ada", PASSWORD)
    link = players("link", stolen.name, "--url", "https://games.example.org/")
    assert link.startswith("https://games.example.org/welcome#")
    stolen.post(f"/me/devices/{'0' * 16}/sign-out")
    owner = signed_in(site, "/links/use", code=code_of(link))
    assert refusal(stolen.ask("/me")) == (403, "unknown_token")
    assert refusal(site.ask("/sessions", {"name": stolen.name, "password": PASSWORD}))[0] == 403
    assert owner.post("/me", password="a new password")["id"] == stolen.id
    assert refusal(site.ask("/links/use", {"code": code_of(link)})) == (403, "bad_link")


def test_closed_sign_up_needs_an_invitation_but_a_table_does_not(club):
    site, players = club("--sign-up", "invited")
    assert ok(site.ask("/session")) == {"player": None, "sign_up": "invited"}
    assert refusal(site.ask("/players", {})) == (403, "sign_up_closed")
    assert site.create("me", "easy").get()["status"] == "playing"

    code = code_of(players("invite", "--uses", 2))
    assert refusal(site.ask("/links/use", {"code": code})) == (403, "bad_link")
    first = site.player(invitation=code)
    assert refusal(site.ask("/players", {"name": first.name, "invitation": code}))[0] == 409
    device = first.post("/me/devices/link", 201)["code"]
    site.player(invitation=code)
    cancelled = code_of(players("invite"))
    players("cancel-invitations")
    for spent in (code, device, cancelled):
        assert refusal(site.ask("/players", {"invitation": spent})) == (403, "bad_link")
