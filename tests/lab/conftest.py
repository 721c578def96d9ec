import pytest

from crenel.lab.plan import Plan, Variant
from crenel.lab.report import report
from crenel.lab.running import Means

SMALL = Plan("ascension", [2], games=60, trials=6, seed=3)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    """The folder of a small report, played in one go by one process."""
    folder = tmp_path_factory.mktemp("undisturbed")
    report(SMALL, Variant(), folder, Means())
    return folder
