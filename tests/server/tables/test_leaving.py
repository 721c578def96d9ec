"""Abandoning a table, missing a turn, and coming late to a rematch."""

import time

from crenel import Record
from tests.server.site import finish, notices, ok, play_until, quiet_moves, refusal


def column(table, key):
    return [seat[key] for seat in table["seats"]]


def stored(person):
    return person.site.sql("SELECT status, due_at FROM tables WHERE id = :id", id=person.id)[0]


def test_abandoning_a_game_against_bots_stops_it_and_its_clock(site):
    me = site.create("me", "easy", clock=600)
    before, socket = me.get(), me.spectator.watch()
    assert refusal(me.spectator.ask("/abandon", {})) == (403, "not_yours")
    table = me.post("/abandon")
    assert (table["status"], table["abandoned"], table["outcome"]) == ("over", True, None)
    assert (table["to_move"], table["legal_moves"], table["clock"]["remaining"]) == (None, [], None)
    assert socket.wait_for(lambda seen: seen["abandoned"])["messages"][-1]["kind"] == "abandoned"
    assert stored(me) == ("abandoned", None)
    assert me.post("/abandon")["revision"] == table["revision"]
    assert refusal(me.send(table, before["legal_moves"][0])) == (409, "wrong_status")
    assert Record.from_json(me.ask("/record").text).replay().view(0) == before["view"]
    (line,) = ok(site.ask("/summaries", {"tables": [{"id": me.id, "token": me.token}]}))["tables"]
    assert (line["abandoned"], line["your_turn"]) == (True, False)
    assert column(line, "quit") == [True, False]


def test_bots_stop_at_an_abandoned_table_and_it_opens_after_a_restart(own_site, database):
    site = own_site("--bot-pause", "0.2", database=database)
    host = site.create("random", "random", options={})
    host.wait_for(lambda table: table["version"] > 2)
    table = host.post("/abandon")
    time.sleep(0.6)
    site.restart()
    later = host.get()
    assert (later["abandoned"], later["revision"]) == (True, table["revision"])


def test_a_guest_leaves_a_waiting_table_and_the_host_closes_it(site):
    host = site.create("me", "open", "open", "open")
    leaver, guest = host.invite(), host.invite()
    assert column(leaver.post("/abandon"), "kind") == ["person", "open", "person", "open"]
    host.post("/abandon")
    assert (guest.get()["abandoned"], guest.get()["view"]) == (True, None)
    assert refusal(host.spectator.ask("/join", {})) == (409, "wrong_status")


def test_others_play_on_with_a_bot_until_the_last_person_abandons(site):
    host, guest = site.friends()
    table = guest.post("/abandon")
    assert (table["status"], notices(table)[-1]) == ("playing", ("quit", 1))
    assert column(table, "quit") == column(table, "left") == [False, True]
    assert column(guest.post("/seats/1/return"), "quit") == [False, False]
    guest.post("/abandon")
    assert host.post("/abandon")["abandoned"]


def test_a_host_without_a_seat_cannot_end_other_peoples_game(plain_site):
    host = plain_site.create("open", "open")
    host.invite(), host.invite()
    assert host.post("/abandon")["status"] == "playing"


def test_a_finished_game_cannot_be_abandoned(plain_site):
    people = plain_site.friends()
    finish(people)
    assert refusal(people[0].ask("/abandon", {})) == (409, "wrong_status")


def test_a_rematch_gives_back_seats_left_to_bots_and_its_clock_waits_for_the_absent(site):
    host, guest = people = site.friends(clock=600, options={"turn_limit": 4, "rules_version": 1})
    finish(people)
    host, guest = (person.at(host.post("/rematch")["id"]) for person in people)
    table = host.get()
    assert (table["rules_version"], table["seat"], table["to_move"]) == (1, 1, 0)
    assert (column(table, "left"), column(table, "awaited")) == ([False, False], [True, False])
    assert (table["clock"]["remaining"], stored(host)) == (None, ("playing", None))
    table = guest.post("/seats/0/return")
    assert column(table, "awaited") == [False, False]
    assert table["clock"]["remaining"] > 500


def test_a_rematch_that_nobody_came_to_can_be_called_off(plain_site):
    host, _ = people = plain_site.friends()
    finish(people)
    assert host.at(host.post("/rematch")["id"]).post("/abandon")["abandoned"]


def test_a_rematch_does_not_wait_for_someone_who_abandoned_the_game(plain_site):
    host, guest = people = plain_site.friends()
    guest.post("/abandon")
    finish(people)
    table = host.at(host.post("/rematch", first=0)["id"]).get()
    assert column(table, "quit") == column(table, "left") == [False, True]


def test_a_seat_is_told_of_the_turns_that_the_clock_took(site):
    me = site.create("me", "random", clock=1, options={"turn_limit": 4})
    table = me.wait_for(lambda table: table["status"] == "over")
    assert column(table, "timeouts") == [notices(table).count(("timed_out", 0)), 0]
    assert column(table, "timeouts")[0] >= 2


def test_on_a_shared_device_only_the_mover_has_undo(site):
    both = site.create("me", "me", game="ludwig")
    _, table = play_until([both, both], quiet_moves)
    mover = table["seat"]
    while table["to_move"] == mover:
        table = ok(both.send(table, quiet_moves(table)[-1]))
    asked = {"version": table["version"]}
    assert not table["can_undo"]
    assert refusal(both.ask(f"/undo?seat={1 - mover}", asked)) == (409, "cannot_undo")
    assert both.get(f"?seat={mover}")["can_undo"]
    assert ok(both.ask("/undo", asked))["to_move"] == mover
