"""A table at which a designer can play a new card at once."""

import pytest

from crenel.core.errors import BadSetup
from crenel.records.record import Record
from crenel.server.lab.tryouts import tryout
from crenel.server.workers.jobs import GameSpec
from tests.games.ascension.decks import card, deck
from tests.server.designing import LAB
from tests.server.site import GAME, ok


def opening(row, players=2, seed=0, **options):
    found = tryout(GameSpec(GAME, players, options, deck(row)), "new", seed, seconds=600)
    return Record.from_json(found["record"]).replay()


def plays(state):
    described = [state.describe(move) for move in state.legal_moves()]
    return [move for move in described if move["card"] == "new" and move["kind"] != "discard"]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "row",
    [
        card("New", "hit 1 each rival", copies=1),
        card("New", "draw 1; seize 1 leader", needs=2),
        card("New", "recover 1"),
        card("New", "build 3"),
        card("New", "hit 2 attacker", "destroyed"),
    ],
    ids=lambda row: row["does"],
)
def test_the_card_can_be_played_at_once_on_rivals_with_something_to_lose(row, players):
    state = opening(row, players, starting_hand=0)
    assert state.seat == 0
    assert plays(state)
    assert all(each["height"] and each["hand_size"] for each in state.view(0)["players"])


@pytest.mark.parametrize("seed", range(0, 5000, 1000))
def test_a_block_is_tried_against_a_hit(seed):
    state = opening(card("New", "block 2", "attacked"), seed=seed)
    assert [move["kind"] for move in plays(state)] == ["react"]
    assert "hit" in [task["verb"] for task in state.view(0)["tasks"]]


def test_a_structure_that_needs_a_pair_is_tried_as_the_second():
    state = opening(card("New", "draw 1", "each turn", needs=2))
    assert plays(state)
    assert [each["card"] for each in state.view(0)["players"][0]["yard"]].count("new") == 1


def test_a_card_that_cannot_come_to_work_is_still_laid():
    assert plays(opening(card("New", "draw 1", "each turn", needs=2, copies=1)))


@pytest.mark.parametrize(("copies", "code"), [(0, "tryout_absent"), (1, "tryout_no_chance")])
def test_a_card_that_cannot_be_played_is_refused(copies, code):
    with pytest.raises(BadSetup) as refused:
        opening(card("New", "draw 1", needs=2, copies=copies))
    assert refused.value.code == code


def test_the_opening_becomes_a_practice_table(plain_site):
    body = {"components": deck(card("New", "hit 1 each rival")), "players": 3, "element": "new"}
    made = ok(plain_site.ask("/records/practice", ok(plain_site.ask(f"{LAB}/tryout", body))), 201)
    table = ok(plain_site.ask(f"/tables/{made['id']}", token=made["token"]))
    assert (table["practice"], table["variant"], table["to_move"]) == (True, True, 0)
    assert "new" in table["view"]["hand"]
