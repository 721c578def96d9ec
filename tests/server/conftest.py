import os
import sys
from contextlib import ExitStack

import pytest

from crenel import cli
from tests.postgres import Postgres
from tests.server.site import Site

DATABASES = ["sqlite", "postgres"]


@pytest.fixture(scope="session")
def postgres():
    with Postgres("fsync=off") as running:
        yield running


def empty_database(request, kind, folder):
    if kind == "sqlite":
        return folder / "crenel.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def shared_sites(request, tmp_path_factory):
    sites = {}

    def site_of(kind):
        if kind not in sites:
            folder = tmp_path_factory.mktemp(kind)
            database = empty_database(request, kind, folder)
            sites[kind] = stack.enter_context(Site(folder, database, "--limit", "clock_min=1"))
        return sites[kind]

    with ExitStack() as stack:
        yield site_of


def lent(site):
    yield site
    site.close_sockets()
    assert "Traceback" not in site.log, site.log


@pytest.fixture(params=DATABASES)
def site(request, shared_sites):
    """Servers that other tests use too, on each database in turn."""
    yield from lent(shared_sites(request.param))


@pytest.fixture
def plain_site(shared_sites):
    """For what does not depend on the database."""
    yield from lent(shared_sites("sqlite"))


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    return empty_database(request, request.param, tmp_path)


@pytest.fixture
def own_site(tmp_path):
    """Starts servers for this test alone: on SQLite, unless it is given a database."""
    if not hasattr(os, "fork"):
        pytest.skip("these tests patch and signal servers in ways that need Unix")

    def start(*flags, database=tmp_path / "crenel.db", **more):
        return stack.enter_context(Site(tmp_path, database, *flags, **more))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crenel", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return (ending.value.code or 0, *capsys.readouterr())

    return run
