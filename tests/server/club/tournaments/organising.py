"""A tournament with its people, as the tests drive it."""

from tests.server.site import GAME, ok

TERMS = {"name": "Games night", "game": GAME, "table_size": 2, "rounds": 2}


class Night:
    def __init__(self, site, count=4, start=True, **terms):
        self.site, self.organiser, self.players = site, site.player(), {}
        self.id = self.organiser.post("/tournaments", 201, **TERMS | terms)["id"]
        self.path = f"/tournaments/{self.id}"
        for _ in range(count):
            self.enter()
        if start:
            self.post("/start")

    def enter(self, player=None):
        player = player or self.site.player()
        self.players[player.id] = player
        player.post(f"{self.path}/join")
        return player

    def get(self):
        return ok(self.site.ask(self.path))

    def ask(self, path, by=None, **body):
        return (by or self.organiser).ask(self.path + path, body)

    def post(self, path, by=None, **body):
        return ok(self.ask(path, by, **body))

    def tables(self, number=-1):
        return self.get()["rounds"][number]["tables"]

    def people(self, table):
        return [self.players[player].at(table["id"]) for player in table["players"]]

    def resign(self, table):
        """The first seat wins, the second comes second, and so on."""
        for person in self.people(table)[:0:-1]:
            person.post("/resign")

    def finish_round(self):
        for table in self.tables():
            if table["status"] == "playing":
                self.resign(table)

    def standing(self, player):
        return next((each for each in self.get()["standings"] if each["id"] == player), None)

    def seated(self):
        latest = self.get()["rounds"][-1]
        return {*latest["byes"], *(p for table in latest["tables"] for p in table["players"])}
