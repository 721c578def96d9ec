import random
import zlib

import pytest

from tests.conformance.cases import CASES
from tests.playing import decisions


def pytest_generate_tests(metafunc):
    if "case" in metafunc.fixturenames:
        metafunc.parametrize("case", CASES, ids=str)


@pytest.fixture
def seed(case, request):
    """Fixed for each test and case. `--seed-offset` explores other games."""
    return zlib.crc32(request.node.name.encode()) + request.config.getoption("seed_offset")


@pytest.fixture
def rng(seed):
    return random.Random(seed)


@pytest.fixture
def states(case, seed):
    """A copy of the state at every decision of one game, and at its end."""
    state = case.load().new(seed)
    return [*(state.copy() for _ in decisions(state, case.bot, seed)), state]


@pytest.fixture
def some_states(states, rng):
    """The opening, the ending and a spread between, for checks too slow to make at every move."""
    return [*states[:2], *rng.sample(states, min(8, len(states))), *states[-2:]]
