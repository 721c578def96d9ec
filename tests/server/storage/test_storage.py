"""Opening databases, and what becomes of a damaged table."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.command import upgrade
from alembic.config import Config
from alembic.migration import MigrationContext

import crenel
from crenel.server.storage import admin
from crenel.server.storage.database import (
    MIGRATIONS,
    BadDatabase,
    database_url,
    name_of,
    open_database,
)
from crenel.server.storage.schema import metadata
from tests.server.designing import LAB, variant
from tests.server.release import RELEASED
from tests.server.site import Person, ok, play_until, refusal, sql
from tests.servers import reserved_port


def opened(database):
    engine = open_database(database_url(str(database)), 60)
    engine.dispose()
    return engine


def test_the_migrations_make_todays_schema(database):
    import_module("crenel.server.startup.app")  # each part of the server declares its own tables
    engine = opened(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_several_servers_may_start_at_once_on_an_empty_database(own_site, database):
    site = own_site(database=database, count=4)
    host = site.create("me", "open")
    assert [host.get(server=server)["id"] for server in site.servers] == [host.id] * 4
    assert site.sql("SELECT count(*) FROM alembic_version") == [(1,)]


def test_a_database_from_a_newer_release_is_refused_untouched(database):
    sql(database, "CREATE TABLE alembic_version (version_num text)")
    sql(database, "INSERT INTO alembic_version VALUES ('9999')")
    before = database.read_bytes() if isinstance(database, Path) else None
    with pytest.raises(BadDatabase, match="'9999' is from a newer Crenel"):
        opened(database)
    if before:
        assert [path.read_bytes() for path in database.parent.iterdir()] == [before]
    else:
        assert sql(database, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(1,)]


def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    notes, other = tmp_path / "notes.txt", tmp_path / "other.db"
    notes.write_bytes(b"Buy milk.\n" * 50)
    sql(other, "CREATE TABLE recipes (name text)")
    for path, cause in ((notes, "not a database"), (other, "not Crenel's")):
        before = path.read_bytes()
        with pytest.raises(BadDatabase, match=cause):
            opened(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_another_programs_revision_is_not_taken_for_ours(database, revision):
    sql(database, "CREATE TABLE alembic_version (version_num text)")
    sql(database, "INSERT INTO alembic_version VALUES (:revision)", revision=revision)
    for name in ("tables", "entries", "setups"):
        with pytest.raises(BadDatabase, match="not Crenel's"):
            opened(database)
        sql(database, f"CREATE TABLE {name} (id text)")
    with pytest.raises(BadDatabase, match="not Crenel's"):
        opened(database)
    assert sql(database, "SELECT * FROM alembic_version") == [(revision,)]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "EUC_JP"])
def test_a_postgres_database_may_have_any_encoding(own_site, postgres, tmp_path, encoding):
    postgres.execute(f"CREATE DATABASE in_{encoding} ENCODING '{encoding}' TEMPLATE template0")
    site, name = own_site(database=postgres.url(f"in_{encoding.lower()}")), "Złodziej 城 🏰"
    host = site.create("me", "me", name=name, **variant(name=name))
    host.post("/chat", text=name)
    key = ok(site.ask(f"{LAB}/variants", {"name": name, **variant()}))["id"]
    site.restart()
    assert host.get()["seats"][0]["name"] == host.get("/messages")["messages"][-1]["text"] == name
    assert ok(site.ask(f"{LAB}/variants/{key}"))["name"] == name
    assert site.ask(f"{LAB}/variants/🏰%00").status_code == 404
    assert site.ask("/lab/runs/🏰%00").status_code == 404


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://crenel:hush@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
        "postgres://crenel@127.0.0.1,localhost/{name}?port={port}&target_session_attrs=read-write",
        "postgresql+psycopg://crenel:hush@{escaped}:{port}/{name}",
        "postgresql://crenel:hush@/{name}?host={folder}&port={port}",
        "postgresql:///{name}?host=127.0.0.1,localhost&port={port}&user=crenel&password=hush",
        "postgresql://crenel:hush@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgresql://crenel:hush/%?#@127.0.0.1:{port}/{name}",
        "host={folder} port={port} dbname={name} user=crenel password=hush",
    ],
)
def test_libpqs_addresses_are_read(postgres, address):
    holder, closed = reserved_port()
    database, folder = postgres.new_database(), str(postgres.folder)
    name, escaped = database.rpartition("/")[2], quote(folder, safe="")
    parts = {"closed": closed, "port": postgres.port, "folder": folder, "escaped": escaped}
    with holder:
        shown = name_of(opened(address.format(name=name, **parts)).url)
    assert sql(database, "SELECT count(*) FROM tables") == [(0,)]
    assert name in shown
    assert "hush" not in shown


def test_databases_are_named_by_path_or_url(tmp_path):
    path = tmp_path / "城 100%?.db"
    assert name_of(opened(path).url) == str(path)
    assert path.stat().st_size
    assert name_of(database_url(f"sqlite:///{tmp_path}/a.db")) == str(tmp_path / "a.db")
    assert name_of(database_url(None)).endswith("crenel.db")
    assert "hush" not in name_of(database_url("postgres://me:hush@127.0.0.1/games?password=hush"))
    for text in (
        "mysql://127.0.0.1/games",
        "sqlite://",
        "sqlite:///:memory:",
        "a b://",
        "host=a b",
    ):
        with pytest.raises(BadDatabase):
            database_url(text)


def test_a_table_that_cannot_be_replayed_harms_no_other_and_is_exported(own_site, database):
    site = own_site(database=database)
    sound, over = site.friends(), site.friends()
    refused, garbled = (site.friends_at(lambda table: table["version"] > 6)[0] for _ in range(2))
    play_until(over)
    record = ok(over[0].ask("/record"))
    damage = "UPDATE entries SET data = :data WHERE table_id = :id AND revision = 5"
    juggle = {"seat": 0, "moves": ["juggle"], "by": "person", "reveals": True, "to_move": 0}
    for people, data in ((refused, juggle), (over, juggle), (garbled, "?")):
        site.sql(damage, id=people[0].id, data=json.dumps(data))
    site.restart()

    for host, _ in (refused, garbled, over):
        assert (
            refusal(host.ask()) == refusal(host.ask("/chat", {"text": "?"})) == (409, "unplayable")
        )
        assert host.watch().last_words()[1] == 4409
        assert f"table {host.id} cannot be replayed" in site.log
    assert play_until(sound) == (None, None)
    assert ok(over[0].ask("/record"))["digest"] == record["digest"]
    assert refusal(refused[0].ask("/record")) == (403, "not_over")
    with admin.connected(site.database) as connection:
        text, fault = admin.exported(connection, refused[0].id)
        assert ("juggle" in fault, crenel.Record.from_json(text).moves[1]) == (True, "juggle")
        text, fault = admin.exported(connection, garbled[0].id)
        assert (len(json.loads(text)["moves"]), len(json.loads(text)["log"])) == (1, 7)


def copy_rows(source, database):
    """Into PostgreSQL as that release would have made it, so that the migrations run there."""
    engine, stored = sa.create_engine(database_url(database), poolclass=sa.NullPool), sa.MetaData()
    with closing(sqlite3.connect(source)) as old, engine.begin() as connection:
        old.row_factory = sqlite3.Row
        alembic = Config(attributes={"connection": connection})
        alembic.set_main_option("script_location", str(MIGRATIONS))
        upgrade(alembic, old.execute("SELECT version_num FROM alembic_version").fetchone()[0])
        stored.reflect(connection)
        for table in stored.sorted_tables:
            connection.execute(table.delete())
            if rows := [dict(row) for row in old.execute(f"SELECT * FROM {table.name}")]:
                connection.execute(table.insert(), rows)


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASED.glob("*/")))
def test_a_released_database_still_opens(own_site, database, tmp_path, release):
    file = shutil.copy(RELEASED / release / "crenel.db", tmp_path / "released.db")
    if not isinstance(database, Path):
        copy_rows(file, database)
    site = own_site(database=file if isinstance(database, Path) else database)
    for kept in json.loads((RELEASED / release / "tables.json").read_bytes()):
        people = [Person(site, kept["id"], token) for token in kept["tokens"]]
        table = people[0].get()
        assert {key: table[key] for key in kept["table"]} == kept["table"]
        assert [seat["name"] for seat in table["seats"]] == kept["names"]
        assert [each["kind"] for each in people[0].get("/messages")["messages"]] == kept["messages"]
        if table["status"] == "over":
            saved = crenel.Record.from_json((RELEASED / release / kept["record"]).read_bytes())
            served = crenel.Record.from_json(people[0].ask("/record").text)
            assert (served.moves, served.digest) == (saved.moves, saved.digest)
            assert saved.replay().outcome.scores == table["outcome"]["scores"]
        elif table["status"] == "playing":
            mover, table = play_until(people, lambda table: True)
            ok(mover.send(table, table["legal_moves"][0]))
        else:
            assert people[0].invite().get()["status"] == "playing"
