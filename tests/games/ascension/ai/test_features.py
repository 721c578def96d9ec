"""What the search is told of a position follows the components."""

import pytest

from crenel.core.internals import engine_of, position_of
from tests.games.ascension.tables import changed, table

GRANARIES_IN_REACH = 18


@pytest.mark.parametrize(
    ("granary", "standing", "held", "in_reach"),
    [
        ({}, 1, 1, True),
        ({}, 0, 1, False),
        ({}, 2, 1, False),
        ({"needs": 3}, 1, 1, False),
        ({"needs": 3}, 1, 2, True),
        ({"needs": 1}, 0, 1, True),
        ({"strength": 2}, 0, 1, True),
    ],
)
def test_granaries_are_in_reach_when_those_in_hand_would_set_them_working(
    granary, standing, held, in_reach
):
    state = table(
        ["granary " * held, ""], ["granary " * standing], components=changed(granary=granary)
    )
    assert (
        engine_of(state.game).search().features(position_of(state))[0][GRANARIES_IN_REACH]
        == in_reach
    )
