"""Makes the database and records that every later release must open.

    python -m tests.server.release 0.2.0

Run it for a release that changes what is stored. Never make a released folder again.
"""

import json
import sys
import tempfile
from pathlib import Path

import crenel
from crenel.server.storage.backups import back_up
from tests.conformance.cases import kit_of
from tests.server.site import Site, finish, ok, play_until, quiet_moves

RELEASED = Path(__file__).parent / "released"
KEPT_KEYS = ["game", "status", "version", "revision", "to_move", "undo_count", "rematch", "variant"]


def eventful(site, game):
    """A game in play, with a log that has most kinds of entry."""
    host = site.create("me", "open", "open", game=game, options={}, name="城主", first="lot")
    host.post("/first", first=0)
    people = [host, host.invite("Guest"), host.invite()]
    host.post("/chat", text="Good luck <b>all</b>")
    people[2].post("/seats/2/name", name="Third")
    people[1] = host.holding(host.post("/seats/1/link")["token"])
    mover, table = play_until(people, lambda table: table["version"] > 18 and quiet_moves(table))
    mover.post("/undo", version=ok(mover.send(table, quiet_moves(table)[0]))["version"])
    idle = (table["seat"] + 1) % 3
    people[idle].post(f"/seats/{idle}/leave")
    people[idle].post(f"/seats/{idle}/return")
    return people


def ended(site, game):
    """A variant that was played to its end, with a clock."""
    people = site.friends(game=game, clock=3600, components=kit_of(game).tiny_components())
    finish(people)
    return people


def main(release):
    folder = RELEASED / release
    folder.mkdir(parents=True)
    kept = []
    with tempfile.TemporaryDirectory() as scratch, Site(scratch, f"{scratch}/live.db") as site:
        tables = [make(site, game) for game in crenel.GAMES for make in (eventful, ended)]
        tables[1][0].post("/rematch")
        tables.append([site.create("me", "open", "easy", name="Host")])
        for people in tables:
            host, table = people[0], people[0].get()
            facts = {
                "id": host.id,
                "tokens": [person.token for person in people],
                "table": {key: table[key] for key in KEPT_KEYS},
                "names": [seat["name"] for seat in table["seats"]],
                "messages": [each["kind"] for each in host.get("/messages")["messages"]],
            }
            if table["status"] == "over":
                facts["record"] = f"{table['game']}.json"
                (folder / facts["record"]).write_bytes(host.ask("/record").content)
            kept.append(facts)
        back_up(site.database, folder / "crenel.db", overwrite=False)
    lines = ",\n".join(json.dumps(facts) for facts in kept)
    (folder / "tables.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
