"""Completion, and the eight rewards."""

import pytest

import crenel
from crenel.core.internals import position_of
from tests.games.ludwig.scenes import (
    CELLAR,
    FOYER,
    UPSTAIRS,
    WINGS,
    built,
    changed,
    market,
    only_stacks,
    opened,
    phase,
    place_joined,
    priced,
    refusal,
    scene,
    seen,
    told,
)
from tests.playing import legal_texts, play, truth

NEW = len(WINGS)
NEXT_TURN = ("turn", 2)


def completing(name, onto=UPSTAIRS, **changes):
    return built(scene(dead_ends=[name], **changes), name, onto)


def second_downstairs(**changes):
    return built(built(scene(**changes), "The Hole", CELLAR), "Bottomless Pit", CELLAR)


def test_a_tile_is_complete_when_all_its_doors_are_joined_and_rewards_once():
    state = built(scene(), "Green House", FOYER)
    assert told(state, "complete")[-1]["tile"] == "Foyer"
    state = built(play(state, "decline"), "Larder", NEW)
    assert seen(state)["money"] == 25000
    state = built(state, "Study", UPSTAIRS)
    assert [event["tile"] for event in told(state, "complete")] == ["Foyer", "Green House"]
    assert seen(state)["money"] == 25000


def test_living_scores_its_points_and_centre_effect_again():
    parts = seen(completing("Gallery of Mirrors"))["parts"]
    assert (parts["rooms"], parts["rewards"]) == (3 + 2, 3 + 2)


def test_activity_gives_five_points():
    assert seen(completing("Piano Room"))["parts"]["rewards"] == 5


def test_outdoor_gives_10000():
    assert seen(completing("Green House"))["money"] == 25000


def test_utility_draws_two_keeps_one_and_puts_the_other_under():
    state = completing("Sauna", bonus_deck=["round", "stairs", "food"])
    assert legal_texts(state) == ["keep stairs", "keep round"]
    assert refusal(state, "keep food") == "not_your_card"
    play(state, "keep stairs")
    assert "stairs" in truth(state)["seats"][1]["hand"]
    assert (truth(state)["bonus_deck"], phase(state)) == (["food", "round"], NEXT_TURN)


@pytest.mark.parametrize("deck", [["round"], []])
def test_utility_draws_what_there_is(deck):
    state = completing("Sauna", bonus_deck=deck)
    assert (seen(state)["bonus_cards"], phase(state)) == (2 + len(deck), NEXT_TURN)


def test_food_gives_a_paid_turn_without_a_refill_which_can_earn_another():
    state = scene(dead_ends=["Pantry", "Larder"], market=["Pantry", "Larder", "Study"])
    place_joined(play(state, "buy Pantry"), UPSTAIRS)
    assert (phase(state), market(state)[0]) == (("turn", 1), None)
    place_joined(play(state, "buy Larder"), UPSTAIRS)
    assert (phase(state), seen(state)["money"]) == (("turn", 1), 9000)
    assert phase(play(state, "bank")) == NEXT_TURN


def test_two_food_rooms_completed_together_give_two_turns():
    state = built(built(scene(dead_ends=["Pantry"]), "Larder", UPSTAIRS), "Pantry", NEW)
    assert [phase(play(state, "bank")) for _ in range(2)] == [("turn", 1), NEXT_TURN]


def test_a_food_turn_starts_after_the_other_rewards():
    state = built(built(scene(), "Larder", UPSTAIRS), "Cloak Room", NEW)
    assert (phase(state), state.view(None)["extra_turns"]) == (("keep", 1), 1)
    state.play(state.legal_moves()[0])
    assert phase(state) == ("turn", 1)


def test_corridor_gives_a_free_tile_that_scores():
    state = built(built(scene(dead_ends=["Great Hall"]), "Venus Grotto", CELLAR), "Great Hall", 1)
    assert legal_texts(state) == ["free Hallway", "free Hallway down", "free Stairs", "decline"]
    before = seen(state)
    place_joined(play(state, "free Stairs"), UPSTAIRS)
    assert (seen(state)["money"], seen(state)["score"]) == (before["money"], before["score"] + 1)
    assert (state.view(None)["stairs"], phase(state)) == (4, NEXT_TURN)


def test_corridor_gives_nothing_when_none_is_left():
    state = completing("Great Hall", hallways=0, stairs=0)
    assert (phase(state), told(state, "lapse")[0]["type"]) == (NEXT_TURN, "corridor")


def two_corridors():
    state = built(scene(dead_ends=["Great Hall"]), "Great Hall", FOYER)
    assert [event["tile"] for event in told(state, "complete")] == ["Foyer", "Great Hall"]
    return state


def test_a_free_tile_comes_once_a_turn():
    assert phase(place_joined(play(two_corridors(), "free Stairs"), UPSTAIRS)) == NEXT_TURN


def test_declining_does_not_use_up_the_turns_free_tile():
    assert phase(play(two_corridors(), "decline")) == ("corridor", 1)


def test_a_free_tiles_rewards_join_those_waiting_and_a_food_turn_is_a_new_turn():
    state = built(scene(dead_ends=["Great Hall", "Upper Hall"]), "Larder", UPSTAIRS)
    state = place_joined(play(built(state, "Great Hall", UPSTAIRS), "free Stairs"), NEW)
    assert phase(state) == ("turn", 1)
    assert phase(built(state, "Upper Hall", FOYER)) == ("corridor", 1)


def test_the_player_orders_the_rewards():
    state = built(built(scene(), "Nap Room", UPSTAIRS), "Cloak Room", NEW)
    assert legal_texts(state) == ["reward Nap Room", "reward Cloak Room"]
    assert refusal(state, "reward Foyer") == "no_reward"
    assert phase(play(state.copy(), "reward Nap Room")) == ("look", 1)
    assert phase(play(state, "reward Cloak Room")) == ("keep", 1)
    state.play(state.legal_moves()[0])
    assert phase(state) == ("look", 1)


STACK = {300: ["Kitchen", "Sauna", "Scullery", "Tasso Room"], 100: []}


def test_sleeping_puts_up_to_two_tiles_on_the_room_deck():
    state = completing("Solar", stacks=STACK)
    assert refusal(state, "look 100") == "empty_stack"
    play(state, "look 300")
    assert refusal(state, "pick Larder") == "not_in_stack"
    assert truth(play(state.copy(), "done"))["deck_tiles"] == []
    assert truth(play(state.copy(), "pick Sauna", "done"))["deck_tiles"] == ["Sauna"]
    now = truth(play(state, "pick Sauna", "pick Kitchen"))
    assert (now["deck_tiles"], phase(state)) == (["Kitchen", "Sauna"], NEXT_TURN)
    assert sorted(now["stacks"]["300"]) == ["Scullery", "Tasso Room"]


def test_sleeping_shuffles_the_rest():
    state = play(completing("Solar", stacks=STACK), "look 300")
    orders = set()
    for _ in range(8):
        position_of(state).chance.word()
        orders.add(tuple(truth(play(state.copy(), "done"))["stacks"]["300"]))
    assert len(orders) > 2


def test_rivals_learn_which_stack_and_how_many_but_not_the_tiles():
    state = play(completing("Solar", stacks=STACK), "look 300")
    assert state.view(0)["looking"] == {"size": 300, "picked": 0, "rooms": None}
    play(state, "pick Sauna", "done")
    assert state.view(0)["deck_tiles"] == [{"size": 300, "seat": 1, "room": None}]
    assert state.view(1)["deck_tiles"][0]["room"] == "Sauna"
    assert [told(state, "pick", seat)[0]["room"] for seat in (0, 1, None)] == [None, "Sauna", None]
    assert told(state, "look", 0)[0]["rooms"] is None


@pytest.mark.parametrize("cause", [{"room_cards": []}, {"round": 100}], ids=["deck", "limit"])
def test_in_the_last_round_picked_tiles_just_leave_the_stack(cause):
    state = completing("Solar", stacks={300: ["Sauna"]}, **cause)
    assert state.view(None)["last_round"]
    now = truth(play(state, "look 300", "pick Sauna"))
    assert (now["deck_tiles"], now["stacks"]["300"], phase(state)) == ([], [], NEXT_TURN)


def test_sleeping_gives_nothing_when_every_stack_is_empty():
    assert phase(completing("Solar", stacks=only_stacks({}))) == NEXT_TURN


def test_every_second_downstairs_room_gives_any_of_the_seven_rewards():
    state, phases = scene(dead_ends=["Crypt", "Mold Room"]), []
    for name in ("The Hole", "Bottomless Pit", "Crypt", "Mold Room"):
        state = built(state, name, CELLAR)
        phases.append(phase(state)[0])
        if phases[-1] == "choose":
            assert len(state.legal_moves()) == 7
            play(state, "choose activity")
    assert (phases, seen(state)["parts"]["rewards"]) == (["turn", "choose"] * 2, 10)


@pytest.mark.parametrize(
    ("reward", "follows", "points", "money"),
    [
        ("living", NEXT_TURN, 3, 15000),
        ("activity", NEXT_TURN, 5, 15000),
        ("outdoor", NEXT_TURN, 0, 25000),
        ("food", ("turn", 1), 0, 15000),
        ("sleeping", ("look", 1), 0, 15000),
        ("utility", ("keep", 1), 0, 15000),
        ("corridor", ("corridor", 1), 0, 15000),
    ],
)
def test_a_chosen_reward_works_as_its_type_does(reward, follows, points, money):
    state = play(second_downstairs(), f"choose {reward}")
    assert (phase(state), seen(state)["parts"]["rewards"]) == (follows, points)
    assert seen(state)["money"] == money


def test_a_chosen_reward_that_can_give_nothing_says_so():
    state = second_downstairs(bonus_deck=[])
    assert [d["type"] for d in map(state.describe, state.legal_moves()) if d["lapses"]] == [
        "utility"
    ]
    assert phase(play(state, "choose utility")) == NEXT_TURN


@pytest.mark.parametrize(("room", "points"), [("Dungeon", 1 + 2 * 2), ("The Hole", 3)])
def test_in_version_1_the_player_orders_downstairs_rooms_completed_together(room, points):
    state = built(built(scene(version=1), "Dungeon", CELLAR), "The Hole", NEW)
    assert legal_texts(state) == ["reward Dungeon", "reward The Hole"]
    play(state, f"reward {room}", "choose living")
    assert (seen(state)["parts"]["rewards"], phase(state)) == (points, NEXT_TURN)


def variant(rewards=None, **rooms):
    """A scene with changed rewards, and changed rooms, whose names have `_` for a space."""
    components = crenel.load("ludwig").components
    components["rewards"] |= rewards or {}
    for room in components["rooms"]:
        room |= rooms.get(room["name"].replace(" ", "_"), {})
    state = priced(opened(crenel.load("ludwig", 3, components=components)))
    return changed(state, seats={1: {"castle": WINGS}})


@pytest.mark.parametrize(("hole", "best", "points"), [(3, NEW, 1 + 2 * 2), (9, NEW + 1, 9)])
def test_downstairs_rooms_completed_together_ask_no_order_and_the_best_is_rescored(
    hole, best, points
):
    state = built(built(variant(The_Hole={"points": hole}), "Dungeon", CELLAR), "The Hole", NEW)
    assert (phase(state), state.view(None)["rewarding"]) == (("choose", 1), best)
    assert state.describe(state.parse_move("choose living"))["points"] == points
    play(state, "choose living")
    assert (seen(state)["parts"]["rewards"], phase(state)) == (points, NEXT_TURN)


@pytest.mark.parametrize(
    ("first", "points"), [("living", 5 + 3), ("activity", 5 + 5), ("outdoor", 5)]
)
def test_with_two_downstairs_rewards_due_each_room_is_rescored_at_most_once(first, points):
    state = built(built(variant({"downstairs_every": 1}), "Dungeon", CELLAR), "The Hole", NEW)
    play(state, f"choose {first}", "choose living")
    assert (seen(state)["parts"]["rewards"], phase(state)) == (points, NEXT_TURN)


def test_downstairs_rooms_completed_together_are_one_choice_beside_another_reward():
    state = built(built(scene(), "Dungeon", CELLAR), "The Hole", NEW)
    waiting = [{"type": "downstairs", "indexes": [NEW, NEW + 1]}]
    state = changed(state, phase="reward", waiting=[*waiting, {"type": "corridor", "indexes": [0]}])
    assert legal_texts(state) == ["reward Foyer", "reward Dungeon"]


@pytest.mark.parametrize(("version", "asked"), [(1, "reward"), (2, "keep")])
def test_in_the_last_round_a_sleeping_reward_just_comes_last(version, asked):
    state = built(scene(room_cards=[], version=version), "Nap Room", UPSTAIRS)
    assert phase(built(state, "Cloak Room", NEW)) == (asked, 1)


@pytest.mark.parametrize(
    ("types", "supply", "asked"),
    [
        (["corridor"], 1, ("reward", 1)),
        (["food"], 1, ("corridor", 1)),
        (["corridor"], 0, NEXT_TURN),
    ],
)
def test_a_variants_living_room_waits_only_if_a_free_tile_could_change_it(types, supply, asked):
    gallery = {"effect": "castle", "effect_types": types, "doors": ["6:1:E"]}
    state = changed(variant(Gallery_of_Mirrors=gallery), hallways=supply, stairs=0)
    assert phase(built(state, "Gallery of Mirrors", FOYER)) == asked


def test_a_variants_living_room_may_be_rescored_after_the_free_tile():
    state = variant(Gallery_of_Mirrors={"effect": "castle", "doors": ["6:1:E"]})
    state = built(state, "Gallery of Mirrors", FOYER)
    first = play(state.copy(), "reward Gallery of Mirrors")
    last = place_joined(play(state, "reward Foyer", "free Stairs"), UPSTAIRS)
    assert [seen(each)["parts"]["rewards"] for each in (first, last)] == [3 + 2 * 4, 3 + 2 * 5]
