import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import crenel
from crenel.core.internals import engine_of
from tests.games.ludwig import kit
from tests.games.ludwig.scenes import laid
from tests.playing import finished


def test_the_rooms_match_the_checksums_of_the_box():
    components = crenel.load("ludwig").components
    rooms = components["rooms"]
    assert len(rooms) == 75
    assert sum(len(room["doors"]) for room in rooms) == 205
    assert sum(room["points"] for room in rooms) == 207
    assert sum(room["size"] for room in rooms) == 22_800
    assert Counter(room["type"] for room in rooms) == {
        "living": 14,
        "activity": 12,
        "outdoor": 11,
        "downstairs": 10,
        "food": 9,
        "utility": 9,
        "sleeping": 8,
        "corridor": 2,
    }
    assert list(Counter(room["size"] for room in rooms).values()) == [9] * 5 + [6] * 5
    assert (len(components["favors"]), len(components["bonus_cards"])) == (24, 27)


def edited(path, value):
    components = data = crenel.load("ludwig").components
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        data = data[step]
    data[last] = value
    return components


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("rooms.0.doors", ["0:0:E"], "rooms 1 (Buttery): the door 0:0:E is not on the outer wall"),
        ("rooms.9.doors", ["0:0:N"], "the door 0:0:N is not at a compass point"),
        ("rooms.74.doors", ["0:0:W"], "the door 0:0:W is not on the outer wall"),
        ("rooms.0.doors", ["0:0:W", "00:0:W"], "the door '0:0:W' is there twice"),
        ("rooms.0.doors", ["0:0:NE"], "a door is written x:y:side"),
        ("rooms.0.doors", [], "rooms 1 (Buttery), doors"),
        ("rooms.0.size", 125, "no size has 125 square feet"),
        ("rooms.0.name", "LARDER", "the tile 'Larder' is there twice"),
        ("rooms.0.name", "hallway down", "the tile 'hallway down' is there twice"),
        ("rooms.0.name", "\x1f", "rooms 1"),
        ("rooms.0.type", "kitchen", "unknown value 'kitchen'; choose from living"),
        ("rooms.0.points", 10**20, "less than or equal to 100"),
        ("rooms.0.effect", "castle", "needs effect_types"),
        ("rooms.0.effect_points", 2, "need an effect"),
        ("sizes.0.outline", [], "either an outline or a circle"),
        ("sizes.0.outline", [[0, 0], [2, 1], [0, 2]], "level, upright or at 45 degrees"),
        ("sizes.0.outline", [[0, 0], [2, 2], [2, 0], [0, 2]], "without touching itself"),
        ("sizes.0.outline", [[0, 0], [2, 0]], "go round once"),
        ("sizes.0.outline", [[1, 1], [3, 1], [3, 3], [1, 3]], "must touch both x = 0 and y = 0"),
        ("sizes.0.outline", [[0, 0], [13, 0], [0, 13]], "less than or equal to 12"),
        ("sizes.0.fence", [[0, 1], [2, 1]], "the fence must follow the outline"),
        ("sizes.0.fence", [[0.5, 0], [2, 0]], "whole-numbered points"),
        ("sizes.0.fence", [[float("nan"), 0]], "sizes 1, fence"),
        ("sizes.1.fence", [[1, 0]], "a circle's compass point"),
        ("sizes.1.circle", 4, "3, 5, 7 or 9 cells across"),
        ("sizes.1.square_feet", 100, "the size 100 is there twice"),
        ("stairs.dark_doors", ["2:0:E"], "the door '2:0:E' is there twice"),
        ("setups.0.players", 2, "one entry each for 1, 2, 3 and 4"),
        ("setups.1.room_cards", 51, "needs 51 Room cards, but there are 50"),
        ("setups.1.prices", [2000, 1000], "from the cheapest to the dearest"),
        ("favors", [], "needs 2 Favors"),
        ("favors.0.of", "livng", "did you mean 'living'"),
        ("favors.0.never_with", "nothing", "unknown Favor 'nothing'"),
        ("favors.23.of", "food", "takes no 'of'"),
        ("bonus_cards.0.id", "round", "the Bonus card 'round' is there twice"),
        ("bonus_cards.0.per", 0, "greater than or equal to 1"),
        ("scoring.bonus_cards_dealt", 7, "needs 28 Bonus cards, but there are 27"),
        ("money.per_point", 0, "greater than or equal to 1"),
    ],
)
def test_components_that_cannot_make_a_game_are_refused_with_the_cause(path, value, message):
    with pytest.raises(crenel.BadComponents, match=re.escape(message)):
        crenel.load("ludwig", components=edited(path, value))


def test_a_new_shape_and_room_need_no_code():
    components = crenel.load("ludwig").components
    wedge = {"square_feet": 112, "cards": 3, "large": False, "outline": [[0, 0], [3, 0], [0, 3]]}
    components["sizes"].append(wedge)
    with pytest.raises(crenel.BadComponents, match="the size 112 has no room"):
        crenel.load("ludwig", components=components)
    effect = {"effect": "adjacent", "effect_points": 4, "effect_types": ["corridor"]}
    room = {"name": "物見櫓", "size": 112, "type": "living", "points": 2, "doors": ["0:0:W"]}
    components["rooms"].append(room | effect)
    game = crenel.load("ludwig", components=components)
    tiles = [laid("Foyer", 0, 0), laid("物見櫓", 3, 1)]
    assert engine_of(game).questions()["score"]({"tiles": tiles})["total"] == 2 * (2 + 4)


@st.composite
def variants(draw):
    def number(low, high):
        return draw(st.integers(low, high))

    rng = draw(st.randoms(use_true_random=True))
    components = crenel.load("ludwig").components
    types = sorted({room["type"] for room in components["rooms"]})
    components["rooms"] = rng.sample(components["rooms"], number(1, 40))
    for room in components["rooms"]:
        room.update(type=rng.choice(types), points=rng.randint(-100, 100))
        room.update(effect=rng.choice(["connection", "adjacent", "castle"]))
        room.update(effect_points=rng.randint(-100, 100), effect_types=rng.sample(types, 3))
        room["doors"] = rng.sample(room["doors"], min(len(room["doors"]), rng.randint(1, 3)))
    used = {room["size"] for room in components["rooms"]}
    components["sizes"] = [s for s in components["sizes"] if s["square_feet"] in used]
    for size in components["sizes"]:
        size["cards"] = rng.randint(1, 6)
    components["bonus_cards"] = rng.sample(components["bonus_cards"][10:], number(8, 17))
    components["scoring"].update(bonus_cards_dealt=number(1, 2), favor_places=[5] * number(0, 4))
    components["money"].update(start=number(0, 10**6), bank=number(1, 10**6), unsold=number(0, 9))
    components["rewards"].update(
        utility_cards=number(1, 10), sleeping_tiles=number(1, 10), downstairs_every=number(1, 3)
    )
    cards = sum(size["cards"] for size in components["sizes"])
    setup = {
        **{key: number(0, 8) for key in ("small_stack", "large_stack", "hallways", "stairs")},
        "room_cards": rng.randint(1, cards),
        "prices": sorted(rng.choices([0, 1, 5000, 10**6], k=number(1, 12))),
        "favors": number(0, 12),
    }
    components["setups"] = [setup | {"players": players} for players in range(1, 5)]
    return components


@settings(max_examples=40)
@given(variants(), st.integers(1, 4), st.sampled_from(["random", "easy"]))
def test_accepted_components_play_to_an_end(components, players, bot):
    game = crenel.load("ludwig", players, components=components, round_limit=12)
    state = finished(game.new(1), bot)
    kit.check_accounts(state)
    assert (
        crenel.Record.from_json(crenel.Record.of(state).to_json()).replay().outcome == state.outcome
    )
