import pytest

from crenel.lab.reports.report import report
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.runner import RunSettings

SMALL = Plan("ascension", [2], games=60, trials=6, seed=3, max_trials=24)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    """The folder of a small report, played in one go by one process."""
    folder = tmp_path_factory.mktemp("undisturbed")
    report(SMALL, Variant(), folder, RunSettings())
    return folder
