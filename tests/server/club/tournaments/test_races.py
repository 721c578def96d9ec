"""One process reads a tournament while another moves it on."""

from crenel.server.storage import admin
from crenel.server.storage.club.tournaments import reading, rounds
from tests.server.site import GAME


def test_a_round_that_begins_during_a_reading_is_not_called_off(site, monkeypatch):
    players = {each.id: each for each in (site.player() for _ in range(3))}
    organiser = next(iter(players.values()))
    made = organiser.post("/tournaments", 201, name="Race", game=GAME, table_size=3, rounds=2)["id"]
    for player in players.values():
        player.post(f"/tournaments/{made}/join")
    (table,) = organiser.post(f"/tournaments/{made}/start")["rounds"][0]["tables"]
    row_of = reading.row_of

    def overtaken(connection, tournament):
        row = row_of(connection, tournament)
        monkeypatch.undo()
        for player in table["players"][:2]:
            players[player].at(table["id"]).post("/resign")
        assert organiser.get(f"/tournaments/{made}")["round"] == 2
        return row

    monkeypatch.setattr(reading, "row_of", overtaken)
    with admin.connected(site.database) as connection:
        found = rounds.survey(connection, made)
    assert (found.stored.row.round, found.endings) == (2, [])
