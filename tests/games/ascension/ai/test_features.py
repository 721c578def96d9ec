"""What the search is told of a position follows the components."""

import pytest

from tests.games.ascension.tables import changed, table
from tests.playing import features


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
    assert features(state, 0)["granaries_in_reach"] == in_reach
