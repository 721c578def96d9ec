"""Bots at the server's tables, and the turn clock."""

import json
import pickle
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import crenel
from crenel.games import engine_class
from crenel.server.workers import jobs
from tests.conformance.cases import kit_of
from tests.server.site import GAME, SHORT, notices, ok, play_until, quiet_moves, refusal
from tests.servers import until

FAULTY = "tests.server.faulty_bots"


def turns_at(site, table_id):
    rows = site.sql(
        "SELECT at, data FROM entries WHERE table_id = :id AND kind = 'moved' ORDER BY revision",
        id=table_id,
    )
    return [{"at": at, **json.loads(data)} for at, data in rows]


def stored_status(site, table_id):
    """Without asking the server, which might be what wakes the table."""
    return site.sql("SELECT status FROM tables WHERE id = :id", id=table_id)[0][0]


def test_bots_play_a_game_out_and_each_turn_is_one_entry(site):
    host = site.create("random", "easy", "random")
    host.wait_for(lambda table: table["status"] == "over")
    turns = turns_at(site, host.id)
    assert all(one["seat"] != other["seat"] for one, other in pairwise(turns))
    assert {turn["by"] for turn in turns} == {"bot"}
    assert crenel.Record.from_json(host.ask("/record").text).replay().outcome


def test_a_bot_left_alone_plays_a_game_for_one_turn_by_turn(plain_site):
    game = next(game for game in crenel.GAMES if 1 in engine_class(game).player_counts)
    host = plain_site.create("random", game=game, components=kit_of(game).tiny_components())
    host.wait_for(lambda table: table["status"] == "over")
    turns = turns_at(plain_site, host.id)
    assert len(turns) > 1
    assert all(turn["reveals"] for turn in turns)


def test_a_seat_is_left_to_a_bot_and_taken_back(site):
    host, guest = people = site.friends()
    assert refusal(guest.ask("/seats/0/leave", {})) == (403, "not_yours")
    table = host.post("/seats/1/leave")
    assert (table["seats"][1]["left"], table["seats"][1]["bot"]) == (True, "easy")
    assert table["messages"][-1]["by_host"]
    while not any(turn["by"] == "bot" for turn in turns_at(site, host.id)):
        table = host.wait_for_turn()
        ok(host.send(table, table["legal_moves"][0]))
    assert refusal(host.ask("/seats/1/return", {})) == (403, "not_yours")
    table = guest.post("/seats/1/return")
    assert (table["seats"][1]["left"], table["seats"][1]["bot"]) == (False, None)
    assert table["last_move_event_count"] == 0
    assert play_until(people, lambda table: table["seat"] == 1)[0] is guest


def test_a_bot_finishes_the_turn_when_the_clock_runs_out(site):
    host = site.create("me", "open", clock=1)
    assert host.get()["clock"] == {"seconds": 1, "remaining": None}
    socket = host.watch()
    assert 0 <= host.invite().get()["clock"]["remaining"] <= 1
    table = socket.wait_for(lambda table: ("timed_out", 0) in notices(table))
    started, timed_out = (m["at"] for m in table["messages"][1:3])
    assert timed_out - started >= 0.99
    assert not table["seats"][0]["left"]
    site.sql("DELETE FROM tables WHERE id = :id", id=host.id)  # or it would tick through every test


def test_bots_and_clocks_carry_on_after_a_kill_with_nobody_watching(own_site, database):
    site = own_site("--bot-pause", "60", "--limit", "clock_min=1", database=database)
    bots = site.create("random", "random")
    timed = site.create("me", "me", clock=1)
    for server in site.servers:
        server.kill()
        server.flags = []
    assert turns_at(site, bots.id) == turns_at(site, timed.id) == []
    site.servers[0].start()
    until(lambda: stored_status(site, bots.id) == "over")
    assert until(lambda: turns_at(site, timed.id))[0]["by"] == "clock"


def test_another_process_takes_over_a_dead_ones_bots_and_presence(own_site, postgres):
    quick = ["--limit", "sweep_seconds=0.3", "--limit", "bot_seconds=0.1"]
    site = own_site(*quick, database=postgres.new_database())
    doomed, survivor = site.servers
    body = {"game": GAME, "options": SHORT, "seats": ["random", "random"]}
    host = site.create("me", "open")
    host.watch(doomed).next()
    socket = host.spectator.watch(survivor)
    socket.wait_for(lambda table: table["seats"][0]["connected"])
    table_id = ok(site.ask("/tables", body, server=doomed), 201)["id"]
    doomed.kill()
    until(lambda: stored_status(site, table_id) == "over")
    socket.wait_for(lambda table: not table["seats"][0]["connected"])


def test_a_bot_pauses_and_starts_afresh_after_an_undo(own_site):
    site = own_site("--bot-pause", "0.4")
    while True:
        host = site.create("me", "random")
        while (table := host.wait_for_turn())["status"] == "playing":
            passing = [
                move
                for move in quiet_moves(table)
                if ok(host.send(table, move, route="/preview"))["to_move"] == 1
            ]
            moved = ok(host.send(table, (passing or table["legal_moves"])[0]))
            if passing and host.ask("/undo", {"version": moved["version"]}).is_success:
                again = ok(host.send(host.get(), passing[0]))
                host.wait_for(lambda table, again=again: table["version"] > again["version"])
                mine, bots = turns_at(site, host.id)[-2:]
                if (mine["by"], bots["by"]) == ("person", "bot"):
                    assert bots["at"] - mine["at"] >= 0.39
                    return


@pytest.mark.parametrize("fault", ["Hangs", "Dies", "Raises", "Cheats"])
def test_a_bot_that_fails_is_stood_in_for(own_site, fault):
    hurry = ["--limit", "bot_hang_seconds=0.5", "--limit", "bot_seconds=0.1"]
    site = own_site("--bot", f"odd={FAULTY}:{fault}", *(hurry if fault == "Hangs" else []))
    assert ok(site.ask("/games"))["bots"][-1] == "odd"
    table = site.create("odd", "me").wait_for_turn()
    assert ("bot_failed", 0) in notices(table)
    assert "the bot odd failed" in site.log


def test_a_worker_imports_bots_before_any_turn_is_timed(monkeypatch):
    """A slow import would otherwise be ended as a hang, and begun again at every turn."""
    monkeypatch.delitem(sys.modules, FAULTY, raising=False)
    jobs.prepare_to_search(["no_such_module:Bot", f"{FAULTY}:First"])
    assert FAULTY in sys.modules


def test_a_search_knows_only_its_seat_holds_nobody_up_and_ends_with_the_server(own_site, tmp_path):
    prepare = [FAULTY, "tell_to", str(tmp_path)]
    site = own_site(
        "--bot",
        f"spy={FAULTY}:Tells",
        "--jobs",
        "1",
        "--limit",
        "bot_hang_seconds=600",
        prepare=prepare,
    )
    (tmp_path / "hold").touch()
    host = site.create("spy", "me")
    until((tmp_path / "turn").exists)
    pid, turn = pickle.loads((tmp_path / "turn").read_bytes())
    ((seed,),) = site.sql("SELECT seed FROM tables")
    state = crenel.load(GAME, **SHORT).new(int(seed))
    assert pickle.dumps(turn._known) == pickle.dumps(state.sample(0, 0))
    assert turn._deadline is not None
    assert pid != site.servers[0].process.pid
    assert site.create("easy", "me").wait_for_turn()["seat"] == 1
    assert host.post("/chat", text="still thinking")["to_move"] == 0
    site.servers[0].kill()
    until(lambda: not is_running(pid), "the worker to end")


def is_running(pid):
    try:
        return " Z " not in Path(f"/proc/{pid}/stat").read_text(encoding="utf-8")
    except OSError:
        return False


@pytest.mark.parametrize("name", [f"{FAULTY}:First", "random:Random", "easy:sims=-1", "Easy ", ""])
def test_a_request_cannot_name_a_class(plain_site, name):
    made = plain_site.ask("/tables", {"game": GAME, "seats": ["me", name]})
    assert refusal(made) == (422, "bad_setup")
    assert "unknown bot" in made.json()["message"]
    host = plain_site.create("me", "me")
    assert host.ask("/seats/0/leave", {"bot": name or "?"}).status_code == 422
