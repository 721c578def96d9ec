"""What tests of the Lab's routes share."""

import crenel
from tests.server.site import GAME, ok
from tests.servers import until

LAB = f"/lab/games/{GAME}"


def variant(**changes):
    components = crenel.load(GAME).components
    components["cards"][0] |= changes
    return {"options": {"turn_limit": 30}, "components": components}


def started_run(site, games=10_000, **asking):
    """The run's path."""
    body = {"kind": "report", "players": 2, "games": games, "trials": False, **variant()}
    bot = {"bot": "hard"} if games > 100 else {}
    return f"/lab/runs/{ok(site.ask(f'{LAB}/runs', body | bot, **asking), 201)['id']}"


def finished_run(site, **asking):
    run = started_run(site, games=2, **asking)
    until(lambda: ok(site.ask(run))["status"] != "running")
    assert ok(site.ask(run))["status"] == "done"
    return run
