"""Backups, restoring, and what a server says of its SQLite file."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from crenel.server.storage import backups
from crenel.server.storage.database import BadDatabase, database_url, open_database
from tests.server.designing import LAB, finished_run, variant
from tests.server.release import RELEASED
from tests.server.site import Person, ok, play_until, refusal, sql
from tests.servers import until

PAGE = 4096


@pytest.fixture
def live(tmp_path):
    """A released database and its variant files, as a server of today has opened them."""
    shutil.copytree(RELEASED / "0.1.0/variants", tmp_path / "variants")
    path = shutil.copy(RELEASED / "0.1.0/crenel.db", tmp_path / "crenel.db")
    open_database(database_url(str(path)), 60).dispose()
    return path


@pytest.fixture
def copy(live, tmp_path):
    (tmp_path / "safe").mkdir()
    backups.back_up(str(live), tmp_path / "safe/copy.db", overwrite=False)
    return tmp_path / "safe/copy.db"


@pytest.fixture
def refresh(command, live, copy):
    return partial(command, "backup", copy, "--force", "--database", live)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def with_page_zeroed(content, number):
    return content[: number * PAGE] + bytes(PAGE) + content[(number + 1) * PAGE :]


def test_a_backup_of_a_busy_server_can_be_served(command, own_site, tmp_path):
    site, copy = own_site(), tmp_path / "copy.db"
    people, _, table = site.friends_at(lambda table: table["version"] > 8)
    enough = threading.Event()

    def keep_busy():
        while not enough.is_set():
            site.create("me", "me")

    with ThreadPoolExecutor(1) as thread:
        busy = thread.submit(keep_busy)
        try:
            done = command("backup", copy, "--database", site.database)
            again = command("backup", copy, "--force", "--database", site.database)
        finally:
            enough.set()
        busy.result()
    assert done == again == (0, f"Copied to {copy}\n", "")
    assert "--force" in command("backup", copy, "--database", site.database)[2]
    assert "in use" in command("backup", site.database, "--force", "--database", site.database)[2]
    assert "in use" in command("backup", site.database, "--force", "--database", copy)[2]
    assert "no such" in command("backup", copy, "--database", tmp_path / "typo.db")[2]
    assert "No such" in command("backup", tmp_path / "no/copy.db", "--database", copy)[2]
    assert "pg_dump" in command("backup", copy, "--database", "postgresql://127.0.0.1/games")[2]
    restored = own_site(database=copy)
    people = [Person(restored, person.id, person.token) for person in people]
    assert people[table["seat"]].get()["view"] == table["view"]
    assert play_until(people) == (None, None)


def test_one_file_holds_everything_and_is_restored_in_one_step(command, own_site, tmp_path):
    site, copy = own_site(), tmp_path / "copy.db"
    host = site.friends()[0]
    saved = ok(site.ask(f"{LAB}/variants", {"name": "Tall", **variant(copies_2p=11)}))
    report = f"{finished_run(site)}/files/report.html"
    page = site.ask(report).text
    assert command("backup", copy, "--database", site.database)[0] == 0
    restore = partial(command, "restore", copy, "--database", site.database)
    ok(site.ask(f"{LAB}/variants/{saved['id']}/delete", {}))
    later = site.create("me", "open")
    assert "stop it first" in restore("--force")[2]
    site.servers[0].kill()  # which leaves a journal of the later changes
    assert "--force" in restore()[2]
    status, said, _ = restore("--force")
    site.restart()
    assert (status, host.ask().status_code, later.ask().status_code) == (0, 200, 404)
    assert ok(site.ask(f"{LAB}/variants/{saved['id']}")) == saved
    assert site.ask(report).text == page
    assert (later.id,) in sql(said.split("kept as ")[1].strip(), "SELECT id FROM tables")

    sql(copy, "DELETE FROM runs")
    refused = command("backup", site.database + "2", "--database", site.database)
    assert refused[0] == 0
    assert "1 report" in command("backup", site.database + "2", "--force", "--database", copy)[2]


def test_a_released_database_is_copied_with_its_variant_files_and_not_upgraded(own_site, tmp_path):
    shutil.copytree(RELEASED / "0.1.0", tmp_path / "old")
    before = (tmp_path / "old/crenel.db").read_bytes()
    backups.back_up(str(tmp_path / "old/crenel.db"), tmp_path / "crenel.db", overwrite=False)
    assert (tmp_path / "old/crenel.db").read_bytes() == before
    assert sql(tmp_path / "crenel.db", "SELECT * FROM alembic_version") == [("0001",)]
    lab = ok(own_site().ask(LAB))
    assert [each["name"] for each in lab["variants"] + lab["earlier"]] == ["高い塔"] * 2


def made_anew(path):
    path.unlink()
    open_database(database_url(str(path)), 60).dispose()


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name text)")


def a_move_behind(path, back="revision - 1"):
    first = "(SELECT min(id) FROM tables)"
    sql(path, f"UPDATE tables SET revision = {back} WHERE id = {first}")
    sql(
        path, "DELETE FROM entries WHERE revision > (SELECT revision FROM tables WHERE id=table_id)"
    )


HARM = {
    "the file is empty": lambda path: path.write_bytes(b""),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[: 20 * PAGE]),
    "not a database": lambda path: path.write_bytes(b"Buy milk.\n" * 50),
    "not Crenel's": another_programs,
    "does not: 8 tables": made_anew,
    "does not: 7 tables": lambda path: sql(
        path, "DELETE FROM tables WHERE id > (SELECT min(id) FROM tables)"
    ),
    "is missing": lambda path: sql(path, "DELETE FROM entries"),
    "the latest moves of 1 table.": a_move_behind,
    "the latest moves of 8 tables": lambda path: sql(path, "UPDATE entries SET at = at + 1"),
    "4 saved variants": lambda path: shutil.rmtree(path.parent / "variants"),
}


@pytest.mark.parametrize("cause", HARM)
def test_a_worse_copy_never_replaces_a_good_one(refresh, live, copy, cause):
    good = copy.read_bytes()
    HARM[cause](live)
    status, out, error = refresh()
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
    assert str(live) in error
    assert [path.read_bytes() for path in copy.parent.iterdir()] == [good]


def test_no_zeroed_page_gets_into_a_backup(copy, tmp_path):
    sound, rows = copy.read_bytes(), dump(copy)
    (tmp_path / "alone").mkdir()
    damaged, target = tmp_path / "alone/damaged.db", tmp_path / "alone/target.db"
    refused = 0
    for number in range(len(sound) // PAGE):
        damaged.write_bytes(with_page_zeroed(sound, number))
        try:
            backups.back_up(str(damaged), target, overwrite=True, allow_loss=True)
        except BadDatabase as error:
            refused += str(error).startswith(f"{damaged}: ") and "damaged (" in str(error)
        else:
            assert dump(target) == rows
    assert refused > 40


def test_an_operator_who_pruned_on_purpose_can_go_on(command, refresh, live, copy):
    assert command("tables", "delete", "--status", "over", "--database", live)[0] == 0
    assert "3 tables. If that was deleted on purpose, pass --allow-loss" in refresh()[2]
    assert refresh("--allow-loss")[0] == refresh()[0] == 0
    assert sql(copy, "SELECT count(*) FROM tables") == [(5,)]


def test_a_sound_copy_replaces_a_damaged_one_unless_it_is_empty(refresh, live, copy):
    good = dump(copy)
    damaged = copy.read_bytes()[: 3 * PAGE]
    for content in (damaged, b"", b"Buy milk.\n" * 50):
        copy.write_bytes(content)
        assert (refresh()[0], len(dump(copy))) == (0, len(good))
    copy.write_bytes(damaged)
    shutil.rmtree(live.parent / "variants")
    made_anew(live)
    assert (refresh()[0], copy.read_bytes()) == (2, damaged)


def test_a_damaged_backup_is_not_restored(command, live, copy):
    before = live.read_bytes()
    copy.write_bytes(with_page_zeroed(copy.read_bytes(), 8))
    assert f"{copy}: it is damaged" in command("restore", copy, "--force", "--database", live)[2]
    assert live.read_bytes() == before


@pytest.mark.parametrize("room", [0.3, 0.9], ids=["for the tables", "for the variants"])
def test_a_disk_without_room_is_named_as_the_copys(live, copy, room):
    resource, good = pytest.importorskip("resource"), copy.read_bytes()
    most = (int(room * len(good)),) * 2
    done = subprocess.run(
        [sys.executable, "-B", "-m", "crenel", "backup", copy, "--force", "--database", live],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, most),
        capture_output=True,
        text=True,
    )
    assert done.stderr.startswith(f"crenel: {copy}: it cannot be written, so its disk may be full")
    assert [path.read_bytes() for path in copy.parent.iterdir()] == [good]


def test_a_server_on_a_damaged_file_says_so_and_serves_what_is_sound(own_site, live):
    ids = [table_id for (table_id,) in sql(live, "SELECT id FROM tables")]
    live.write_bytes(with_page_zeroed(live.read_bytes(), 20))
    site = own_site()
    until(lambda: f"{live} is damaged" in site.log)
    answers = [site.ask(f"/tables/{table_id}") for table_id in ids]
    lost = [answer for answer in answers if answer.status_code != 200]
    assert 0 < len(lost) < len(ids)
    for answer in lost:
        assert refusal(answer) == (409, "unplayable")
        assert "damaged" in answer.text
        assert "try again" not in answer.text
    assert Person(site, ids[answers.index(lost[0])], None).watch().last_words()[1] == 4409
    listed = ok(site.ask("/summaries", {"tables": [{"id": table_id} for table_id in ids]}))
    assert (len(listed["tables"]), listed["gone"]) == (len(ids) - len(lost), [])


def test_a_second_server_on_one_file_is_warned(own_site, tmp_path):
    first = own_site()
    first.restart()  # a killed server is not another
    (tmp_path / "link.db").symlink_to(first.database)
    assert "another server is using" in own_site(database=tmp_path / "link.db").log
    assert "another server" not in first.log


def test_commits_are_flushed_past_the_drives_cache(live):
    engine = open_database(database_url(str(live)), 60)
    with engine.connect() as connection:
        asked = [
            connection.exec_driver_sql(f"PRAGMA {name}") for name in ("fullfsync", "synchronous")
        ]
        assert [answer.scalar() for answer in asked] == [1, 2]
    engine.dispose()
