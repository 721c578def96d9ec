"""Points and tie-breaks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crenel.server.swiss.standings import Match, Standing, points_for, standings


@pytest.mark.parametrize(
    ("places", "size", "points"),
    [
        ([2, 1], 2, [0, 1]),
        ([1, 1], 2, [0.5, 0.5]),
        ([1], 2, [1]),
        ([1, 2, 3, 4], 4, [3, 2, 1, 0]),
        ([1, 2, 2, 4], 4, [3, 1.5, 1.5, 0]),
        ([3, 1, 2], 4, [0, 3, 1.5]),
        ([1, 2], 3, [2, 0]),
    ],
)
def test_points(places, size, points):
    assert points_for(places, size) == points


@given(st.lists(st.integers(1, 4), min_size=2, max_size=4))
def test_a_seat_is_worth_as_much_on_average_at_any_table(places):
    assert sum(points_for(places, 4)) == 1.5 * len(places)


def test_ties_go_to_stronger_rivals_then_to_wins_and_are_otherwise_shared():
    matches = [Match("ab", [1, 2]), Match("cd", [1, 2]), Match("e", [1])]
    matches += [Match("ac", [1, 2]), Match("be", [1, 2]), Match("d", [1]), Match("fg")]
    assert standings("gfedcba", matches, 2) == [
        Standing("a", 1, 2, 1, 2, 2),
        Standing("c", 2, 1, 1.5, 1, 2),
        Standing("b", 2, 1, 1.5, 1, 2),
        Standing("e", 4, 1, 1, 0, 1),
        Standing("d", 4, 1, 1, 0, 1),
        Standing("g", 6, 0, 0, 0, 0),
        Standing("f", 6, 0, 0, 0, 0),
    ]
    level = [Match("abc", [2, 1, 3]), Match("abc", [2, 3, 1])]
    assert [(s.id, s.rank) for s in standings("abc", level, 3)] == [("b", 1), ("c", 1), ("a", 3)]
