"""What the coach says of a turn, beyond its own points."""

import pytest

import crenel
from crenel.bots.review.chances import calibrated
from tests.games.ludwig.scenes import (
    FOYER,
    UPSTAIRS,
    built,
    changed,
    laid,
    place_joined,
    priced,
    scene,
)
from tests.playing import consequences, decisions, play

ROOMS = ["Shed", "Larder", "Porch", "Scullery", "Grand Bedchamber"]


def most_points(state, room):
    """As the rival finds, on buying the room."""
    rich = changed(state, seats={1: {"money": 15000}})
    play(rich, f"buy {room}")
    return max(rich.describe(move)["points"] for move in rich.legal_moves())


@pytest.mark.parametrize(
    ("money", "best", "denied"),
    [
        (15000, "Grand Bedchamber", None),
        (4000, "Shed", "Grand Bedchamber"),
        (0, None, "Grand Bedchamber"),
    ],
)
def test_prices_tell_what_a_rival_can_and_cannot_afford(money, best, denied):
    state = built(scene(2), "Throne Room", UPSTAIRS)
    state = changed(state, market=ROOMS, phase="price", to_move=0, priced=0)
    state = changed(state, seats={1: {"money": money}})
    after = priced(state.copy())
    (fact,) = consequences(state, after)
    assert (fact["kind"], fact["seat"]) == ("market", 1)
    prices = {space["room"]: space["price"] for space in after.view(None)["market"]}
    for offer, room in ((fact["best"], best), (fact["denied"], denied)):
        expected = room and {
            "room": room,
            "price": prices[room],
            "points": most_points(after, room),
        }
        assert offer == expected


def test_a_purchase_tells_the_favors_and_bonus_cards_that_it_moves():
    state = scene(2, market=ROOMS, favors=["utility_tiles", "sleeping_tiles"])
    state = changed(state, seats={1: {"hand": ["utility", "sleeping"]}})
    after = place_joined(play(state.copy(), "buy Grand Bedchamber"), UPSTAIRS)
    assert consequences(state, after) == [
        {"kind": "favor", "favor": "sleeping_tiles", "change": 8},
        {"kind": "bonus_card", "card": "sleeping", "change": 3},
    ]


def test_stairs_make_a_place_for_the_downstairs_rooms_on_offer():
    state = scene(2, castle=[laid("Foyer", 0, 0)], market=["Dungeon", "Shed"], favors=[])
    state = changed(state, seats={1: {"hand": []}})
    after = place_joined(play(state.copy(), "buy Stairs"), FOYER)
    assert consequences(state, after) == [{"kind": "opening", "rooms": ["Dungeon"]}]


def test_a_movers_chance_is_marked_down_more_as_the_rivals_build_for_their_cards():
    state = crenel.load("ludwig", 2).new(1)
    early = calibrated(state, 0.5)
    for _ in decisions(state, "easy"):
        if state.view(None)["last_round"]:
            break
    assert 0.2 < calibrated(state, 0.5) < 0.35 < early <= 0.5
    assert [calibrated(state, sure) for sure in (0.0, 1.0)] == [0.0, 1.0]
    assert calibrated(crenel.load("ludwig", 1).new(1), 80.0) == 80.0
