"""A large tournament on two processes that keep being killed."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from uuid import uuid4

import httpx
import pytest

from tests.server.site import GAME, Player, ok
from tests.servers import until

PLAYERS, SIZE, ROUNDS, KILLS = 64, 2, 4, 20
TABLES = ROUNDS * PLAYERS // SIZE
RATINGS = "SELECT player, game, mean, deviation, games, tier FROM ratings ORDER BY 1, 2"


class Killer:
    """Kills a server, or every fourth time both, a moment after it is told to."""

    def __init__(self, site, pool):
        self.site, self.pool, self.rng, self.kills = site, pool, random.Random(0), []

    def strike(self):
        self.kills.append(self.pool.submit(self._kill, len(self.kills)))
        return self.kills[-1]

    def _kill(self, number):
        time.sleep(self.rng.uniform(0, 0.12))
        victims = self.site.servers if number % 4 == 0 else [self.site.servers[number % 2]]
        for server in victims:
            server.kill()
        for server in victims:
            server.start()


class Persistent(Player):
    """Sends a request again, to either server, until it is answered."""

    lost = 0

    def ask(self, path, body=None):
        headers = {"idempotency-key": str(uuid4())}

        def answered():
            try:
                server = random.choice(self.site.servers)
                answer = self.site.ask(path, body, self.token, server, headers=headers)
            except httpx.TransportError:
                Persistent.lost += 1
                return None
            return answer.status_code != 503 and [answer]

        return until(answered)[0]

    def get(self, path):
        return ok(self.ask(path))


def play(people, path, rng):
    while (seat := people[0].get(path)["to_move"]) is not None:
        table = people[seat].get(path)
        body = {"version": table["version"], "moves": [rng.choice(table["legal_moves"])]}
        assert people[seat].ask(f"{path}/moves", body).status_code in (200, 403, 409)


def finish(players, table):
    """Gives the places that the table itself shows."""
    people, path = [players[each] for each in table["players"]], f"/tables/{table['id']}"
    rng = random.Random(table["number"])
    if table["number"] == 1:
        play(people, path, rng)
    else:
        rng.choice(people).post(f"{path}/resign")
    return people[0].get(path)["places"]


@pytest.mark.thorough
def test_every_result_and_rating_is_counted_once(own_site, postgres, command):
    site, places = own_site(database=postgres.new_database()), {}
    made = [site.player() for _ in range(PLAYERS + 1)]
    organiser, *entrants = (Persistent(site, each.id, each.token) for each in made)
    players = {each.id: each for each in entrants}
    terms = {"name": "The siege", "game": GAME, "table_size": SIZE, "rounds": ROUNDS}
    with ThreadPoolExecutor(6) as pool:
        killer = Killer(site, pool)

        def under_fire(work, items):
            kill = killer.strike()
            done = list(pool.map(work, items))
            kill.result()
            return done

        (path,) = under_fire(lambda _: organiser.post("/tournaments", 201, **terms)["id"], [0])
        path = f"/tournaments/{path}"
        for half in (entrants[::2], entrants[1::2]):
            under_fire(lambda player: player.post(f"{path}/join"), half)
        under_fire(lambda _: organiser.post(f"{path}/start"), [0])
        for number in range(ROUNDS):
            tables = organiser.get(path)["rounds"][number]["tables"]
            # The last goes alone, so that its kill falls while the next round is being made.
            for some in (tables[:11], tables[11:21], tables[21:-1], tables[-1:]):
                found = under_fire(lambda table: finish(players, table), some)
                places |= dict(zip([table["id"] for table in some], found, strict=True))
    assert len(killer.kills) == KILLS
    assert Persistent.lost

    over = organiser.get(path)
    tables = [table for each in over["rounds"] for table in each["tables"]]
    assert (over["status"], len(tables)) == ("over", TABLES)
    assert {table["id"]: table["places"] for table in tables} == places
    assert site.sql("SELECT count(*) FROM tables") == [(TABLES,)]
    assert site.sql("SELECT count(*) FROM tournaments") == [(1,)]
    points, met = Counter(), Counter()
    for table in tables:
        met.update(map(frozenset, combinations(table["players"], 2)))
        for player, place in zip(table["players"], table["places"], strict=True):
            points[player] += 0.5 if table["places"] == [1, 1] else place == 1
    assert max(met.values()) == 1
    assert {each["id"]: each["points"] for each in over["standings"]} == points
    sequences = site.sql("SELECT sequence, count(*) FROM results GROUP BY 1 ORDER BY 1")
    assert sequences == [(number + 1, SIZE) for number in range(TABLES)]
    ratings = site.sql(RATINGS)
    assert [row[4] for row in ratings] == [ROUNDS] * PLAYERS
    assert command("players", "rebuild-ratings", "--database", site.database)[0] == 0
    assert site.sql(RATINGS) == ratings
    assert "Traceback" not in site.log, site.log
