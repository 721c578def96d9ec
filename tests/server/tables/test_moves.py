"""Moves, previews and undo, and that each applies once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import crenel
from tests.conformance.cases import kit_of
from tests.playing import play
from tests.server.site import (
    finish,
    mover_of,
    notices,
    ok,
    play_until,
    quiet_moves,
    refusal,
    revealing_moves,
)

GAME_KEYS = ["to_move", "view", "legal_moves", "choices", "obstacles", "events", "event_count"]


def game_part(table):
    return {key: table[key] for key in GAME_KEYS}


@pytest.mark.parametrize("game", crenel.GAMES)
def test_answers_agree_with_the_record_at_every_move(plain_site, game):
    people = plain_site.friends(game=game, components=kit_of(game).tiny_components())
    seen = []
    play_until(people, lambda table: seen.append(table) or len(seen) > 30)
    end = finish(people)
    record = crenel.Record.from_json(people[0].spectator.ask("/record").text)
    assert vars(record.replay().outcome) == end["outcome"]
    state = record.game.new(record.seed)
    for table, text in zip(seen, record.moves, strict=False):
        seat, moves = state.seat, state.legal_moves()
        assert (table["seat"], table["to_move"], table["view"]) == (seat, seat, state.view(seat))
        assert table["legal_moves"] == [state.move_text(move) for move in moves]
        assert table["choices"][-1] == {
            **state.describe(moves[-1]),
            "text": table["legal_moves"][-1],
            "reveals": state.reveals(moves[-1]),
        }
        assert table["events"] == state.events(seat)[-40:]
        assert table["event_count"] == len(state.events(seat))
        play(state, text)
    final = record.replay()
    assert people[1].get("/events")["events"] == final.events(1)
    assert people[1].spectator.get("/events?from=7")["events"] == final.events(None)[7:]
    assert people[1].get("/events?from=99999")["events"] == []
    assert people[1].get("/components") == record.game.components


def test_only_the_seat_to_move_may_move(site):
    people = site.friends()
    mover, table = mover_of(people)
    other = people[1 - table["seat"]]
    move = table["legal_moves"][0]
    for route in ("/moves", "/preview"):
        assert refusal(other.send(table, move, route=route)) == (403, "not_yours")
        assert refusal(mover.spectator.send(table, move, route=route)) == (403, "not_yours")
        stranger = mover.holding(site.create("me", "me").token)
        assert refusal(stranger.send(table, move, route=route)) == (403, "unknown_token")
    assert other.get()["legal_moves"] == other.get()["choices"] == other.get()["obstacles"] == []
    assert mover.get() == table


def test_a_move_sent_twice_applies_once_and_the_second_gets_the_fresh_table(site):
    mover, table = mover_of(site.friends())
    after = ok(mover.send(table, table["legal_moves"][0]))
    again = mover.send(table, table["legal_moves"][0])
    assert refusal(again) == (409, "stale")
    fresh = again.json()["table"]
    assert (fresh["version"], game_part(fresh)) == (after["version"], game_part(after))
    assert after["version"] > table["version"]


def test_of_many_tabs_that_move_at_once_one_succeeds(site):
    people = site.friends()
    with ThreadPoolExecutor(8) as tabs:
        for _ in range(5):
            mover, table = mover_of(people)
            sent = [tabs.submit(mover.send, table, table["legal_moves"][0]) for _ in range(8)]
            assert sorted(each.result().status_code for each in sent) == [200] + [409] * 7
    moved = "SELECT count(*) FROM entries WHERE table_id = :id AND kind = 'moved'"
    assert site.sql(moved, id=mover.id) == [(5,)]


def test_chat_names_and_presence_leave_a_move_fresh(site):
    people = site.friends()
    mover, table = mover_of(people)
    people[1].watch().next()
    people[1].post("/chat", text="hurry")
    later = people[1].post("/seats/1/name", name="Patient")
    assert (later["version"], later["revision"]) == (table["version"], table["revision"] + 2)
    ok(mover.send(table, table["legal_moves"][0]))


def test_a_requests_moves_apply_all_or_none(plain_site):
    _, mover, table = plain_site.friends_at(quiet_moves)
    refused = mover.send(table, quiet_moves(table)[0], "juggle")
    assert refusal(refused) == (422, "illegal")
    assert refused.json()["index"] == 1
    assert mover.get() == table
    assert mover.send(table, "juggle").json()["code"] == "unreadable"
    assert ok(mover.send(table)) == table


def test_an_unusual_request_to_move_is_read_like_any_other(plain_site):
    mover, table = mover_of(plain_site.friends())
    move = table["legal_moves"][0]
    assert refusal(mover.send({"version": "1"}, move)) == (422, "bad_request")
    assert refusal(mover.send(table, move, route="/moves?seat=first")) == (422, "bad_request")
    assert ok(mover.send(table, move, route="/moves?x=1&seat=0"))["version"] > table["version"]


def test_a_refusal_carries_the_rules_own_code(plain_site):
    mover, table = mover_of(plain_site.friends())
    ((seed,),) = plain_site.sql("SELECT seed FROM tables WHERE id = :id", id=mover.id)
    game = crenel.load(table["game"], **table["options"])
    others = (game.new(other) for other in range(100))
    texts = {state.move_text(move) for state in others for move in state.legal_moves()}
    text = min(texts - set(table["legal_moves"]))
    with pytest.raises(crenel.IllegalMove) as raised:
        game.new(int(seed)).parse_move(text)
    body = ok(mover.send(table, text), 422)
    assert (body["code"], body["message"]) == (raised.value.code, str(raised.value))


def test_a_move_that_reveals_comes_last_and_has_no_preview(plain_site):
    _, mover, table = plain_site.friends_at(revealing_moves)
    move = revealing_moves(table)[0]
    assert ok(mover.send(table, move, route="/preview"), 422)["code"] == "reveals"
    assert ok(mover.send(table, move, move), 422)["code"] == "reveals"
    assert mover.get() == table
    assert not ok(mover.send(table, move))["can_undo"]


def test_a_preview_shows_what_the_move_would_and_stores_nothing(site):
    _, mover, table = site.friends_at(quiet_moves)
    previewed = ok(mover.send(table, quiet_moves(table)[0], route="/preview"))
    assert previewed["version"] == table["version"]
    assert mover.get()["revision"] == table["revision"]
    assert game_part(ok(mover.send(table, quiet_moves(table)[0]))) == game_part(previewed)
    late = mover.send(table, quiet_moves(table)[0], route="/preview")
    assert refusal(late) == (409, "stale")
    assert late.json()["table"]["version"] > table["version"]


def test_a_whole_turn_goes_in_one_request_but_no_move_after_it(plain_site):
    def passing(table):
        previews = (
            (m, mover_of(people)[0].send(table, m, route="/preview")) for m in quiet_moves(table)
        )
        return next((m for m, shown in previews if ok(shown)["to_move"] != table["seat"]), None)

    people = plain_site.friends(game="ludwig")  # its turns hold several moves that reveal nothing
    mover, table = play_until(people, passing)
    move = passing(table)
    for route in ("/preview", "/moves"):
        refused = ok(mover.send(table, move, move, route=route), 422)
        assert (refused["code"], refused["index"]) == ("turn_over", 1)
    assert ok(mover.send(table, move, route="/preview"))["choices"] == []
    mover, table = play_until(people, lambda table: table["version"] > 12 and quiet_moves(table))
    moves, shown = [], table
    while quiet_moves(shown):
        moves.append(quiet_moves(shown)[0])
        shown = ok(mover.send(table, *moves, route="/preview"))
    moved = ok(mover.send(table, *moves))
    assert (game_part(moved), moved["revision"]) == (game_part(shown), table["revision"] + 1)
    assert game_part(mover.post("/undo", version=moved["version"])) == game_part(table)


def test_undo_restores_the_game_and_only_raises_the_version(site):
    people, mover, table = site.friends_at(quiet_moves)
    moved = ok(mover.send(table, quiet_moves(table)[0]))
    other = people[1 - table["seat"]]
    assert moved["can_undo"]
    assert not other.get()["can_undo"]
    assert refusal(other.ask("/undo", {"version": moved["version"]})) == (409, "cannot_undo")
    undone = mover.post("/undo", version=moved["version"])
    assert game_part(undone) == game_part(table)
    assert undone["last_move_event_count"] == table["last_move_event_count"]
    assert undone["version"] > moved["version"]
    assert (undone["undo_count"], notices(undone)[-1]) == (1, ("undone", table["seat"]))
    assert refusal(mover.ask("/undo", {"version": moved["version"]})) == (409, "stale")
    finish(people)
    assert crenel.Record.from_json(mover.ask("/record").text).replay().outcome


def test_the_record_waits_for_the_end_and_moves_stop_there(site):
    host = site.create("me", "open")
    assert refusal(host.ask("/record")) == (403, "not_over")
    assert refusal(host.send(host.get(), "pass")) == (409, "wrong_status")
    people = [host, host.invite()]
    assert refusal(host.ask("/record")) == (403, "not_over")
    end = finish(people)
    assert (end["to_move"], end["legal_moves"], end["can_undo"]) == (None, [], False)
    assert refusal(host.send(end, "pass")) == (409, "wrong_status")
    assert host.ask("/record").headers["content-disposition"].startswith("attachment;")


def test_a_seat_is_told_how_many_events_it_had_seen_at_its_last_move(plain_site):
    people = plain_site.friends()
    seen = [0, 0]
    for _ in range(12):
        mover, table = mover_of(people)
        assert table["last_move_event_count"] == seen[table["seat"]]
        seen[table["seat"]] = ok(mover.send(table, table["legal_moves"][-1]))["event_count"]
    assert all(seen)


def test_a_shared_device_sees_the_seat_to_move_and_any_of_its_own_on_request(plain_site):
    device = plain_site.create("me", "me", "open", names=["A", "B", None])
    guest = device.invite()
    people = [device, device, guest]
    _, table = play_until(people, lambda table: table["to_move"] == 1)
    assert table["seat"] == 1
    waiting = device.get("?seat=0")
    assert (waiting["seat"], waiting["choices"]) == (0, [])
    assert waiting["view"] != table["view"]
    assert device.get("/events?seat=0")["seat"] == 0
    assert refusal(device.ask("?seat=2")) == (403, "not_yours")
    assert refusal(device.spectator.ask("/events?seat=0")) == (403, "not_yours")
    assert refusal(device.send(table, table["legal_moves"][0], route="/moves?seat=2"))[0] == 403
    assert ok(device.send(table, table["legal_moves"][0], route="/moves?seat=0"))["seat"] == 0
    last = [1]
    play_until(people, lambda table: table["seat"] == 2 or last.append(table["seat"]))
    assert device.get()["seat"] == last[-1]
