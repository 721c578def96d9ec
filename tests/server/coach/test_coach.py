"""Hints, reviews and practice tables."""

import itertools
import json
import random

import pytest

import crenel
from crenel.bots.search import budget
from crenel.core.chance import seeded
from crenel.core.internals import position_of
from crenel.records.record import Record
from crenel.server.coach import jobs
from tests.conformance.cases import kit_of
from tests.playing import decisions, truth
from tests.server import rigging
from tests.server.site import GAME, SHORT, Person, Site, finish, ok, quiet_moves, refusal
from tests.server.tables.test_secrets import middle_of

TINY = ["--limit", "hint_simulations=12", "--limit", "review_simulations=8"]
TINY += ["--limit", "work_seconds=600"]  # so that a busy machine cuts no search short
SINGLE_STRETCHES = ["--limit", "review_seconds=0.000001"]


@pytest.fixture(scope="module")
def coach(tmp_path_factory):
    folder = tmp_path_factory.mktemp("coach")
    with Site(folder, folder / "crenel.db", *TINY) as site:
        yield site
        assert "Traceback" not in site.log, site.log


def hint(person, *moves):
    return person.send(person.get(), *moves, route="/hint")


def texts(turn):
    return [move["text"] for move in turn["moves"]]


def record_of(game=GAME, players=2, moves=None):
    state = crenel.load(game, players, **(SHORT if game == GAME else {})).new(5)
    for count, _ in enumerate(decisions(state, seed=1)):
        if count == moves:
            break
    return json.loads(Record.of(state).to_json())


def state_at(record, count):
    loaded = Record.from_json(json.dumps(record))
    state = loaded.game.new(loaded.seed)
    for text in loaded.moves[:count]:
        state.play(state.parse_move(text))
    return state


def review(site, record, seat):
    points, turns, start, slices = [], [], 0, 0
    while start is not None:
        part = ok(site.ask("/records/review", {"record": record, "seat": seat, "from": start}))
        points, turns = points + part["points"], turns + part["turns"]
        start, slices = part["next"], slices + 1
    return points, turns, slices


def test_a_hint_is_the_same_whatever_the_secrets_and_changes_nothing(own_site, tmp_path):
    site = own_site(*TINY, prepare=[rigging.__name__, "rig", str(tmp_path)])
    for game in crenel.GAMES:
        rng = random.Random(game)
        state, _ = middle_of(game, rng)
        twin = kit_of(game).disguise(state, state.seat, rng)
        position_of(twin).chance = seeded(rng.getrandbits(128))
        assert truth(twin) != truth(state)
        heard = []
        for each in (state, twin):
            rigging.leave(tmp_path, rng.getrandbits(128), each)
            people = site.friends(3, game=game, hints=True)
            me = people[state.seat]
            before = [person.get() for person in people]
            heard.append(ok(hint(me)))
            assert [person.get() for person in people] == before
        assert heard[0] == heard[1]
        turns = heard[0]["turns"]
        chances = [turn["chance"] for turn in turns]
        assert 1 <= len(turns) <= 3
        assert chances == sorted(chances, reverse=True)
        assert turns[0]["moves"][0] in me.get()["choices"]
        ok(me.send(me.get(), *texts(turns[0])))


def test_a_hint_goes_on_from_the_drafted_moves(coach):
    me = coach.create("me", "me", game="arkadia", hints=True)
    table = me.get()
    draft = quiet_moves(table)[-1]
    choices = ok(me.send(table, draft, route="/preview"))["choices"]
    turns = ok(hint(me, draft))["turns"]
    assert all(turn["moves"][0] in choices for turn in turns)
    assert refusal(hint(me, *texts(turns[0]))) == (422, "illegal")
    ok(me.send(table, draft, *texts(turns[0])))


def test_a_hint_is_only_for_the_mover_at_a_table_that_allows_it(coach):
    plain = coach.create("me", "me")
    assert plain.get()["hints"] is False
    assert refusal(hint(plain)) == (403, "no_hints")
    assert refusal(hint(coach.create("me", "open", hints=True))) == (409, "wrong_status")
    mover, rival = people = coach.friends(hints=True)
    assert refusal(hint(rival)) == refusal(hint(mover.spectator)) == (403, "not_yours")
    assert refusal(mover.ask("/hint", {"version": 0})) == (409, "stale")
    assert refusal(hint(mover, "nonsense")) == (422, "illegal")
    finish(people)
    assert refusal(hint(mover)) == (409, "wrong_status")
    assert Person(coach, mover.post("/rematch")["id"], mover.token).get()["hints"] is True


def test_hints_and_reviews_are_rationed(own_site):
    site = own_site(*TINY, "--limit", "hints_per_minute=1", "--limit", "slices_per_minute=1")
    me, body = site.create("me", "me", hints=True), {"record": record_of(moves=2)}
    for limit, ask in {
        "hints_per_minute": lambda: hint(me),
        "slices_per_minute": lambda: site.ask("/records/review", body),
    }.items():
        ok(ask())
        assert ok(ask(), 429)["limit"] == limit


def test_a_review_is_the_same_however_it_is_sliced(coach, own_site):
    record = record_of()
    points, turns, _ = review(coach, record, 1)
    *sliced, slices = review(own_site(*TINY, *SINGLE_STRETCHES), record, 1)
    assert sliced == [points, turns]
    assert slices >= len(points) - 1
    assert (points[0]["move"], points[-1]["move"]) == (0, len(record["moves"]))
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.001) for point in points)
    winners = state_at(record, None).outcome.winners
    assert points[-1]["chances"] == [(seat in winners) / len(winners) for seat in (0, 1)]


@pytest.mark.parametrize(("game", "players"), [*((g, 2) for g in crenel.GAMES), ("ludwig", 1)])
def test_a_review_finds_legal_better_turns_than_random_ones(coach, game, players):
    record = record_of(game, players, moves=30)
    points, turns, _ = review(coach, record, 0)
    assert points[-1]["move"] == len(record["moves"])
    assert any(turn["better"] for turn in turns)
    for turn in turns:
        played = texts(turn["played"])
        assert played == record["moves"][turn["move"] :][: len(played)]
        state = state_at(record, turn["move"])
        assert state.seat == 0
        better = turn["better"] or turn["played"]
        assert turn["cost"] == pytest.approx(better["chance"] - turn["played"]["chance"], abs=2e-4)
        for text in texts(better):
            state.play(state.parse_move(text))


@pytest.mark.parametrize(("game", "players"), [*((g, 2) for g in crenel.GAMES), ("ludwig", 1)])
def test_a_try_is_judged_exactly_as_the_review_judged(coach, game, players):
    record = record_of(game, players, moves=30)
    turn = max(review(coach, record, 0)[1], key=lambda each: each["cost"])

    def tried(moves):
        body = {"record": record, "from": turn["move"], "moves": texts(moves)}
        return ok(coach.ask("/records/attempt", body))

    assert tried(turn["played"]) == turn
    solved = tried(turn["better"])
    assert (solved["played"], solved["cost"], solved["better"]) == (turn["better"], 0, None)
    assert (solved["usual"], solved["random_cost"]) == (turn["usual"], turn["random_cost"])


def test_a_bad_try_is_refused_with_its_cause(coach):
    record = record_of()
    count = len(record["moves"])

    def tried(moves, start=0):
        return coach.ask("/records/attempt", {"record": record, "from": start, "moves": moves})

    assert ok(tried(["dance"]), 422)["index"] == 0
    overrun = ok(tried(["pass", "pass"]), 422)
    assert (overrun["code"], overrun["index"]) == ("turn_over", 1)
    assert ok(tried(["pass"] * 10_000), 422)["limit"] == "moves_per_request"
    assert "moves" in ok(tried([]), 422)["message"]
    for start in (count, count + 1):
        assert refusal(tried(["pass"], start)) == (422, "bad_setup")


@pytest.mark.parametrize("game", crenel.GAMES)
def test_every_move_has_a_round_in_which_all_have_played(coach, game):
    shown = ok(coach.ask(f"/games/{game}/position", record_of(game, 3, moves=80)))
    rounds, movers = shown["rounds"], shown["movers"]
    assert rounds == sorted(rounds)
    assert rounds[0] == 1
    for number in range(1, rounds[-1]):
        assert {seat for seat, at in zip(movers, rounds, strict=True) if at == number} == {0, 1, 2}
    assert rounds[-1] > 2


def test_a_bad_record_is_refused_with_its_cause(coach):
    record = record_of()
    assert ok(coach.ask("/records/check", {"record": "\ufeff" + json.dumps(record)})) == record
    for bad, cause in [
        ("{", "JSON"),
        ({}, "missing"),
        (record | {"game": "chess"}, "chess"),
        (record | {"format": 99}, "newer"),
        (record | {"moves": ["dance"]}, "move 1"),
        (record | {"moves": record["moves"][:3]}, "damaged"),
    ]:
        for route in ("check", "review", "practice"):
            answer = coach.ask(f"/records/{route}", {"record": bad})
            assert refusal(answer) == (422, "bad_record")
            assert cause in answer.json()["message"]
    count = len(record["moves"])
    for more in ({"seat": 2}, {"from": count + 1}, {"from": count}, {"bot": "os:system"}):
        answer = coach.ask("/records/practice", {"record": record, **more})
        assert refusal(answer) == (422, "bad_setup")


def test_practice_goes_on_from_the_record_on_the_same_deal(own_site, database):
    site, record = own_site(database=database), record_of()
    count = next(n for n in range(6, 99) if state_at(record, n).seat == 1)
    body = {"record": record, "seat": 1, "from": count, "bot": "random", "name": "Me"}
    made = ok(site.ask("/records/practice", body), 201)
    site.restart()
    me = Person(site, made["id"], made["token"])
    table = me.get()
    assert (table["practice"], table["hints"], table["can_undo"]) == (True, True, False)
    assert [(seat["bot"], seat["name"]) for seat in table["seats"]] == [
        ("random", None),
        (None, "Me"),
    ]
    assert table["view"] == state_at(record, count).view(1)
    assert ok(site.ask("/summaries", {"tables": [made]}))["tables"][0]["practice"] is True
    finish([me])
    again = me.get("/record")
    assert (again["seed"], again["moves"][:count]) == (record["seed"], record["moves"][:count])
    assert Person(site, me.post("/rematch")["id"], me.token).get()["practice"] is False


def test_a_search_too_long_for_the_machine_is_cut_short_and_still_answers(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(budget.time, "monotonic", lambda: next(ticks) * 0.02)
    turn = crenel.Turn(crenel.load(GAME).new(1))
    assert jobs.hint(turn, jobs.Effort(10**9, work_seconds=10))["turns"]
    assert 1 < next(ticks) * 0.02 < 6
