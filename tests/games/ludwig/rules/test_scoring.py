"""What placements score, and final scoring."""

import pytest

import crenel
from crenel.core.internals import engine_of
from tests.games.ludwig.scenes import (
    CELLAR,
    UPSTAIRS,
    WINGS,
    ask,
    built,
    changed,
    drawn,
    holding,
    laid,
    scene,
    seen,
    told,
)
from tests.playing import decisions, play

NEW = len(WINGS)
BARE = [laid("Foyer", 0, 0)]


def test_a_placement_scores_its_own_effect_and_those_that_it_sets_off():
    state = built(built(scene(), "Anteroom", UPSTAIRS), "Dressing Room", NEW)
    assert told(state, "place")[-1]["gains"] == [
        {"index": NEW + 1, "reason": "tile", "other": None, "points": 2},
        {"index": NEW + 1, "reason": "connection", "other": NEW, "points": 2},
        {"index": NEW, "reason": "connection", "other": NEW + 1, "points": 3},
    ]
    assert seen(state)["parts"]["rooms"] == 1 + 7


def test_a_neighbour_joined_by_two_doors_counts_once():
    tiles = drawn(
        """
        FFF.........
        FFFGGGGGGGH.
        FFFGGGGGGGH.
        ..........H.
        ..........H.
        ..........H.
        ..........H.
        """,
        G="Great Hall",
        H=("Hallway", 1),
    )
    components = crenel.load("ludwig").components
    hall = next(room for room in components["rooms"] if room["name"] == "Great Hall")
    hall["effect_types"] = ["corridor"]
    score = engine_of(crenel.load("ludwig", components=components)).questions()["score"]
    answer = score({"tiles": tiles})
    assert answer["castle"]["tiles"][1]["doors"].count("joined") == 3
    assert answer["tiles"][1] == 1 + 2


def test_connection_needs_a_door_and_adjacent_only_a_wall():
    picture = """
        ...AAAABBBBB
        FFFAAAABBBBB
        FFFHHHHHH...
        FFF.........
        """
    legend = {"H": "Hallway", "A": "Nap Room", "B": "Billiards Room"}
    assert ask("score", drawn(picture, **legend))["tiles"] == [0, 0, 2, 4 - 1]
    picture = picture.replace("BBBBB", "BB...")
    legend["B"] = ("Focus Room", 1)
    assert ask("score", drawn(picture, **legend))["tiles"] == [0, 0, 2 + 2, 5]
    legend["B"] = "Focus Room"
    assert ask("score", drawn(picture, **legend))["tiles"] == [0, 0, 2, 5]


def test_an_activity_penalty_reaches_the_other_level():
    tiles = drawn(
        """
        FFF...............
        FFFHHHHHHSSSDDDDDD
        FFF...OOOOOCCCCC..
        ......OOOOOCCCCC..
        """,
        H="Hallway",
        S=("Stairs", 2),
        D="Hallway down",
        C=("Mold Room", 2),
        O="Oratory",
    )
    assert ask("score", tiles)["tiles"][-1] == 4 - 1


def test_a_castle_effect_counts_tiles_anywhere_and_the_room_itself():
    state = built(scene(), "Dungeon", CELLAR)
    assert told(state, "place")[-1]["points"] == 1 + 2
    state = built(state, "Crypt", CELLAR)
    assert told(state, "place")[-1]["points"] == 2 + 2
    assert told(built(state, "Study", UPSTAIRS), "place")[-1]["points"] == 4 + 1


def test_a_placement_is_described_with_its_reasons_and_completions():
    state = holding(scene(dead_ends=["Piano Room"], castle=BARE), "Piano Room")
    assert state.describe(state.parse_move("place 0,3,0")) == {
        "kind": "place",
        "tile": "Piano Room",
        "down": False,
        "x": 0,
        "y": 3,
        "turns": 0,
        "same_turns": [0],
        "points": 8,
        "gains": [
            {"index": 1, "reason": "tile", "other": None, "points": 3},
            {"index": 1, "reason": "activity", "other": None, "points": 5},
        ],
        "joins": [[1, 3, "N"]],
        "joined": [0],
        "adjacent": [0],
        "blocks": [],
        "completes": [{"index": 1, "tile": "Piano Room", "type": "activity"}],
    }


@pytest.mark.parametrize("bot", ["random", "easy"])
@pytest.mark.parametrize("seed", range(3))
def test_scoring_move_by_move_agrees_with_scoring_the_finished_castle(bot, seed):
    state, previews = crenel.load("ludwig", 4).new(seed), [0] * 4
    for move in decisions(state, bot, seed):
        if (described := state.describe(move))["kind"] == "place":
            previews[state.seat] += described["points"]
    for number, seat in enumerate(state.view(None)["seats"]):
        tiles = seat["castle"]["tiles"]
        downstairs = {event["index"] for event in told(state, "choose") if event["seat"] == number}
        rewards = [event for event in told(state, "reward") if event["seat"] == number]
        chosen = sum(event["points"] for event in rewards if event["index"] in downstairs)
        scored = seat["parts"]["rooms"] + seat["parts"]["rewards"] - chosen
        assert ask("score", tiles)["total"] == scored == previews[number]
        assert ask("score", tiles)["castle"] == seat["castle"]


def ended(seats, **changes):
    """The outcome with these seats, which otherwise have a Foyer, no cards and no points."""
    plain = {"castle": BARE, "hand": [], "money": 0}
    seats = {n: plain | {"room_points": -n} | seat for n, seat in enumerate(seats)}
    changes = {"favors": [], "phase": "over", "to_move": None, "room_cards": []} | changes
    return changed(scene(len(seats)), seats=seats, **changes).outcome


@pytest.mark.parametrize(
    ("money", "points"),
    [
        ([1, 4, 3, 2], [1, 8, 4, 2]),
        ([5, 5, 2, 1], [6, 6, 2, 1]),
        ([5, 5, 5, 1], [4, 4, 4, 1]),
        ([9, 5, 5, 5], [8, 2, 2, 2]),
        ([5, 5, 5, 5], [3, 3, 3, 3]),
        ([5, 0, 0, 0], [8, 0, 0, 0]),
        ([2, 1], [8, 4]),
    ],
)
def test_favors_pay_by_place_share_ties_and_give_nothing_for_none(money, points):
    outcome = ended([{"money": each} for each in money], favors=["money"])
    assert [parts["favors"] for parts in outcome.parts] == points


def show_castle():
    """Foyer, two Hallways, Stairs (complete), and five rooms, two of them complete."""
    state = built(scene(bonus_deck=[]), "The Hole", CELLAR)
    for name in ("Cloak Room", "Forum", "Larder", "Observatory"):
        state = built(state, name, UPSTAIRS if name != "Observatory" else NEW + 2)
    return seen(state)["castle"]["tiles"]


def test_what_each_favor_counts():
    favors = [favor["id"] for favor in crenel.load("ludwig").components["favors"]]
    state = changed(scene(castle=show_castle(), money=17000), favors=favors)
    counts = {favor["id"]: favor["counts"][1] for favor in state.view(None)["favors"]}
    assert {name: count for name, count in counts.items() if count} == {
        "living_tiles": 1,
        "activity_tiles": 1,
        "utility_tiles": 1,
        "food_tiles": 1,
        "corridor_tiles": 4,
        "downstairs_tiles": 1,
        "corridor_area": 125 + 2 * 150 + 75,
        "living_area": 400,
        "activity_area": 500,
        "utility_area": 100,
        "food_area": 100,
        "downstairs_area": 150,
        "small": 3,
        "large": 2,
        "round": 2,
        "square": 3,
        "complete": 3,
        "incomplete": 6,
        "external_doors": 1 + 1 + 3,
        "money": 17000,
    }


def test_what_each_bonus_card_pays():
    cards = [card["id"] for card in crenel.load("ludwig").components["bonus_cards"]]
    answer = ask("score", show_castle(), bonus_cards=cards, money=17000)
    assert {card["id"]: card["points"] for card in answer["bonus_cards"] if card["points"]} == {
        "size_100": 4,
        "size_150": 2,
        "size_400": 3,
        "size_500": 3,
        "living": 2,
        "activity": 2,
        "utility": 2,
        "food": 3,
        "downstairs": 2,
        "corridor": 4,
        "hallway": 2,
        "stairs": 2,
        "round": 2,
        "square": 3,
        "complete": 1,
        "external_doors": 2,
        "money": 3,
    }
    seat = {"castle": show_castle(), "hand": ["food", "money"], "money": 17000}
    assert ended([seat]).parts[0]["bonus_cards"] == 6


def test_all_sizes_and_all_types_need_the_whole_set():
    rooms = ["Pantry", "Study", "Solar", "Shed", "Sauna", "Train Room", "Observatory"]
    rooms += ["Armory", "Forum", "Vestibule"]
    for count, points in ((7, 0), (8, 7), (9, 7), (10, 7 + 8)):
        castle = BARE + [laid(name, 10 * n, 10) for n, name in enumerate(rooms[:count])]
        outcome = ended([{"castle": castle, "hand": ["all_sizes", "all_types"]}])
        assert outcome.parts[0]["bonus_cards"] == points


def test_every_full_10000_is_a_point():
    outcome = ended([{"money": 9999}, {"money": 29000}])
    assert [parts["money"] for parts in outcome.parts] == [0, 2]


@pytest.mark.parametrize(
    ("empty", "points"),
    [
        ({}, 0),
        ({"stacks": {100: []}}, 4),
        ({"stacks": {150: []}}, 2),
        ({"hallways": 0}, 4),
        ({"stairs": 0}, 2),
    ],
)
def test_each_tile_from_an_empty_stack_is_two_points(empty, points):
    assert ended([{"castle": show_castle()}], **empty).parts[0]["empty_stacks"] == points


def test_ties_go_to_square_feet_then_money_and_then_are_shared():
    assert ended([{"money": 9000}, {"castle": WINGS}, {}]).winners == [1]
    assert ended([{}, {}, {"money": 1}]).winners == [2]
    assert ended([{"money": 1}, {}, {"money": 1}]).winners == [0, 2]
    assert ended([{"room_points": 1}, {"castle": WINGS}]).winners == [0]


def test_the_last_view_shows_the_outcome_and_every_hand():
    state = play(scene(2, room_cards=[]), "bank", "bank")
    seats = state.view(None)["seats"]
    assert [seat["parts"] for seat in seats] == state.outcome.parts
    assert [seat["score"] for seat in seats] == state.outcome.scores
    assert [len(seat["hand"]) for seat in seats] == [2, 2]
