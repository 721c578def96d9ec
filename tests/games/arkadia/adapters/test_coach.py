"""What the coach says that a turn leaves for the rivals."""

import pytest

from crenel.bots.review.ideas import aims_of
from tests.games.arkadia.positions import position
from tests.playing import consequences, play, truth, with_truth

# The farm needs a2, b2, c2 and d1.
ROOMY = "AAA....... .......... ......#### ......#### ......####"


def left_by(state, *moves):
    facts = consequences(state, play(state.copy(), *moves))
    return [(fact["building"], fact["needs"], fact["finisher"]) for fact in facts]


@pytest.mark.parametrize(
    ("rules", "settings", "finisher"),
    [
        ("returning", {"rivals": {"workers": 2}}, 1),  # two workers earn a neutral one
        ("returning", {"rivals": {"workers": 2}, "neutral_pool": 0}, None),
        ("returning", {"rivals": {"workers": 1}}, None),
        ("rulebook", {"rivals": {"workers": 2}}, None),
        ("rulebook", {"rivals": {"workers": 2, "neutrals": 1}}, 1),
    ],
)
def test_a_rival_can_finish_what_its_workers_can_fill(rules, settings, finisher):
    state = position(ROOMY, rules, **settings)
    assert left_by(state, "worker a2", "done") == [("farm", 3, finisher)]


@pytest.mark.parametrize("banners", [0, 1])
def test_only_a_rival_with_a_turn_to_come_can_finish(banners):
    state = position(ROOMY, players=3, pieces=20, turns_left=1, banners=banners)
    assert left_by(state, "worker a2", "done") == [("farm", 3, 1)]
    whole = truth(state)
    whole["players"][1]["workers"] = 0
    assert left_by(with_truth(state, whole), "worker a2", "done") == [("farm", 3, None)]


def test_the_new_building_is_told_after_one_that_needs_less_and_a_finished_one_never():
    state = position(ROOMY)
    built = left_by(state, "card cloth residence", "turn 0", "lay c2", "draw")
    assert built == [("farm", 3, 1), ("residence", 5, None)]
    assert left_by(state, "worker a2", "worker b2", "worker c2", "neutral d1") == []


def aims(state, *texts):
    after, moves = state.copy(), []
    for text in texts:
        moves.append(after.parse_move(text))
        after.play(moves[-1])
    return aims_of(state, moves)


def test_workers_at_one_building_are_one_idea_and_surrounding_it_is_another():
    state = position(ROOMY)
    one, two = aims(state, "worker a2", "done"), aims(state, "worker c2", "worker b2", "done")
    assert one == two
    assert one.isdisjoint(aims(state, "worker a2", "worker b2", "worker c2", "neutral d1"))
    assert one.isdisjoint(aims(state, "card cloth residence", "turn 0", "lay c2", "draw"))
