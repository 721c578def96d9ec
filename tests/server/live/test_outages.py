"""Time in which no server can take a move does not run off the clock."""

import json
import time

from crenel.server.storage import uptime
from crenel.server.storage.database import database_url, open_database
from crenel.server.tables.table import Entry, Seat, Table
from tests.server.site import notices
from tests.servers import until

HOUR = 3600


def pauses(site):
    rows = site.sql("SELECT table_id, at, data FROM entries WHERE kind = 'paused' ORDER BY at")
    return [(table_id, at - json.loads(data)["since"]) for table_id, at, data in rows]


def await_beat(site):
    begun = time.time()
    until(lambda: site.sql("SELECT at FROM heartbeat")[0][0] > begun, "a heartbeat")


def let_pass(site, seconds):
    """Moves all that is stored into the past."""
    site.sql("UPDATE heartbeat SET at = at - :by", by=seconds)
    site.sql("UPDATE tables SET due_at = due_at - :by, updated_at = updated_at - :by", by=seconds)
    site.sql("UPDATE entries SET at = at - :by", by=seconds)
    for (data,) in site.sql("SELECT data FROM entries WHERE kind = 'paused' ORDER BY at"):
        earlier = json.dumps({"since": json.loads(data)["since"] - seconds})
        site.sql("UPDATE entries SET data = :new WHERE data = :old", new=earlier, old=data)


def test_kills_neither_run_a_clock_down_nor_wind_it_back(own_site, database):
    site = own_site(database=database)
    timed, untimed = site.create("me", "me", clock=HOUR), site.create("me", "me")
    before = timed.get()
    for number in (1, 2):
        await_beat(site)
        for server in site.servers:
            server.kill()
        if number == 1:  # half of the turn had been used
            let_pass(site, HOUR / 2)
            site.sql("UPDATE heartbeat SET at = at + :by", by=HOUR / 2)
        let_pass(site, 24 * HOUR)
        for server in site.servers:
            server.start(wait=False)
        for server in site.servers:
            server.wait()
        table = timed.get()
        assert round(table["clock"]["remaining"] / HOUR, 1) == 0.5
        assert (table["version"], notices(table)) == (before["version"], notices(before))
        assert [each for each, gap in pauses(site) if gap > HOUR] == [timed.id] * number
    assert untimed.get()["revision"] == before["revision"]
    ((due_at,),) = site.sql("SELECT due_at FROM tables WHERE id = :id", id=timed.id)
    assert round((due_at - time.time()) / HOUR, 1) == 0.5


def test_a_clock_outlasts_the_database_being_away_and_then_runs_on(own_site, postgres):
    site = own_site("--limit", "clock_min=1", database=postgres.new_database())
    host = site.create("me", "me", clock=5)
    socket = host.watch()
    deadline = time.time() + socket.next()["clock"]["remaining"]
    postgres.stop()
    try:
        time.sleep(max(2, deadline - time.time()))
    finally:
        postgres.start()
    assert socket.next()["clock"]["remaining"] > 0
    socket.wait_for(lambda table: ("timed_out", 0) in notices(table))
    kinds = [kind for (kind,) in site.sql("SELECT kind FROM entries ORDER BY revision")]
    assert kinds.index("paused") < kinds.index("moved")


def test_a_gap_that_another_process_covers_is_no_outage(own_site, database):
    site = own_site(database=database, count=1)
    host = site.create("me", "me", clock=HOUR)
    await_beat(site)
    site.servers[0].kill()
    engine = open_database(database_url(site.database), 60)

    def beat(sound_until, allowed_gap):
        with engine.connect() as connection:
            return uptime.beat(connection, sound_until, allowed_gap)[0]

    let_pass(site, 600)
    assert not beat(time.time() + 600, 0)  # the process that stayed up
    assert not beat(0, 600)  # the one that restarted
    let_pass(site, 1200)
    assert [beat(0, 600), beat(0, 600)] == [True, False]
    engine.dispose()
    assert [each for each, _ in pauses(site)] == [host.id]


def test_a_pause_gives_back_only_the_part_of_it_that_the_turn_saw():
    table = Table("t", seats=(Seat("ada"),), clock=60, to_move=0, turn_began=100)
    due = [table.after(Entry("paused", {"since": since}, 500)).due_at for since in (130, 50)]
    assert due == [530, 560]


def test_clocks_run_on_while_one_of_two_processes_restarts(own_site, postgres):
    site = own_site(database=postgres.new_database())
    host = site.create("me", "me", clock=HOUR)
    await_beat(site)
    killed_at = time.time()
    site.servers[0].kill()
    for _ in range(3):
        await_beat(site)
    site.servers[0].start()
    away = time.time() - killed_at
    # A busy machine may stall the other process, which is an outage, but a shorter one.
    assert all(gap < away for _, gap in pauses(site))
    assert host.get()["clock"]["remaining"] < HOUR - 1
