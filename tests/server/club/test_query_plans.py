"""The club's pages find their rows by an index. `benchmarks/club_scale.py` times them."""

from importlib import import_module

from crenel.server.storage.database import database_url, open_database
from tests.servers import PATIENCE, ROOT


def test_no_query_of_the_lobby_a_profile_or_a_leaderboard_reads_a_whole_table(
    tmp_path, monkeypatch
):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    scale = import_module("club_scale")
    engine = open_database(database_url(str(tmp_path / "crenel.db")), PATIENCE)
    scale.stock(engine, players=100, results=1000, signed_in=range(2))
    with engine.begin() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM results").scalar() == 1000
    assert not list(filter(scale.reads_all, scale.plans(engine)))

    with engine.begin() as connection:
        connection.exec_driver_sql("DROP INDEX results_player")
    engine.dispose()  # its connections remember their plans
    assert "SCAN results" in filter(scale.reads_all, scale.plans(engine))
    engine.dispose()
