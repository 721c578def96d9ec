"""crenel serve and tables, as an operator meets them."""

import json
import signal
import subprocess
import sys

import httpx
import pytest

import crenel
from crenel.server.settings import Settings
from crenel.server.startup import run
from crenel.server.workers import jobs
from tests.server.site import GAME, SHORT, Person, ok, play_until
from tests.servers import PATIENCE, ROOT, Server, reserved_port


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_the_real_command_serves_the_example_bot_and_stops_on_ctrl_c(tmp_path):
    with Server(tmp_path) as server:
        body = {"game": GAME, "options": SHORT, "seats": ["easy", "open"]}
        made = httpx.post(f"{server.url}/api/v1/tables", json=body, timeout=PATIENCE).json()
        example = [sys.executable, ROOT / "examples/http_bot.py", f"{server.url}/t/{made['id']}"]
        played = subprocess.run(example, capture_output=True, text=True, timeout=PATIENCE)
        assert (played.returncode, played.stderr) == (0, "")
        assert "We had seat 1" in played.stdout
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert server.log.splitlines() == [
            f"Crenel is at {server.url}",
            f"Games are kept in {server.database}. Press Ctrl-C to stop.",
        ]
    assert not list(tmp_path.glob("*-wal"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--limit", "chat_lenght=5"], "did you mean 'chat_length'"),
        (["--limit", "sockets=1.5"], "whole number above 0"),
        (["--limit", "bot_seconds=nan"], "number above 0"),
        (["--bot-pause", "-1"], "--bot-pause"),
        (["--bot", "tests.server.faulty_bots:First"], "NAME=package.module:Class"),
        (["--bot", "easy=tests.server.faulty_bots:First"], "taken"),
        (["--bot", "mine=no_such_module:Bot"], "No module named"),
        (["--bot", "mine=json:JSONDecoder"], "not a bot"),
        (["--public-url", "games.example"], "public URL"),
        (["--allow-host", "two words"], "not a host name"),
        (["--database", "mysql://127.0.0.1/games"], "SQLite or PostgreSQL"),
        (["--database", "."], "unable to open"),
    ],
)
def test_a_mistake_gets_one_line(command, tmp_path, flags, words):
    status, out, error = command("serve", "--port", 0, "--database", tmp_path / "a.db", *flags)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert words in error
    assert not list(tmp_path.iterdir())


def test_a_busy_port_gets_one_line(command, plain_site, tmp_path):
    port = plain_site.servers[0].port
    status, _, error = command("serve", "--port", port, "--database", tmp_path / "a.db")
    assert (status, error.count("\n")) == (2, 1)
    assert error.startswith(f"crenel: port {port} is in use")


def test_a_postgres_that_is_away_gets_one_line_without_the_password(command):
    pytest.importorskip("psycopg")
    holder, port = reserved_port()
    with holder:
        url = f"postgresql://me:hush@127.0.0.1:{port}/games"
        status, _, error = command("serve", "--port", 0, "--database", url)
    assert (status, error.count("\n"), "hush" in error) == (2, 1, False)


@pytest.mark.parametrize(("hard", "files", "sockets"), [(1024, 1024, 462), (10**6, 20_100, 10_000)])
def test_sockets_are_kept_below_the_open_file_limit(monkeypatch, hard, files, sockets):
    resource, raised = pytest.importorskip("resource"), [1024]
    monkeypatch.setattr(resource, "getrlimit", lambda _: (1024, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, pair: raised.append(pair[0]))
    assert run._fitted_to_open_files(run.Limits()).sockets == sockets
    assert raised[-1] == files


def test_an_operator_lists_exports_and_deletes_tables(command, own_site, database):
    site = own_site("--limit", "sweep_seconds=0.2", database=database)
    over, playing, waiting = site.friends(), site.friends(), site.create("me", "open")
    play_until(over)
    # No deal can be over so soon.
    _, table = play_until(playing, lambda table: table["version"] > 3)

    def tables(*arguments):
        return command("tables", *arguments, "--database", database)

    rows = [line.split("\t")[:3] for line in tables("list")[1].splitlines()]
    assert rows == [
        [waiting.id, GAME, "waiting"],
        [over[0].id, GAME, "over"],
        [playing[0].id, GAME, "playing"],
    ]
    state = crenel.Record.from_json(tables("export", playing[0].id)[1]).replay()
    assert state.view(table["seat"]) == table["view"]
    assert json.loads(tables("export", over[0].id)[1]) == ok(over[0].ask("/record"))

    assert tables("delete")[0] == tables("delete", waiting.id, "nosuch")[0] == 2
    assert tables("delete", "--idle-days", 1)[1] == "Deleted 0 tables\n"
    assert tables("delete", "--status", "over")[1] == "Deleted 1 table\n"
    socket = waiting.watch()
    socket.next()
    assert tables("delete", waiting.id)[0] == 0
    assert socket.last_words()[1] == 4404
    assert [each.ask().status_code for each in (over[0], playing[0], waiting)] == [404, 200, 404]
    assert over[0].ask("/chat", {"text": "anyone?"}).status_code == 404
    assert site.sql("SELECT DISTINCT table_id FROM entries") == [(playing[0].id,)]


def test_an_operator_gives_a_lost_seat_back_beside_a_running_server(command, own_site, database):
    site = own_site("--limit", "sweep_seconds=0.2", database=database)
    people, *_ = site.friends_at(lambda table: table["version"] > 5)
    table_id, socket = people[0].id, people[0].watch()
    socket.next()

    def link(*flags):
        return command("tables", "link", table_id, *flags, "--database", database)

    for seat, flags in enumerate([(), ("--seat", 1)]):
        address, token = link(*flags, "--url", "https://games.example.org/")[1].strip().split("#")
        assert address == f"https://games.example.org/t/{table_id}"
        assert people[seat].ask("/chat", {"text": "Still me?"}).status_code == 403
        people[seat] = Person(site, table_id, token)
        assert people[seat].get()["seat"] == seat
    assert socket.last_words()[0]["error"] == "unknown_token"
    assert "from 0 to 1" in link("--seat", 2)[2]
    assert "no table" in command("tables", "link", "nosuch", "--database", database)[2]
    assert play_until(people) == (None, None)


def test_a_hosts_own_bot_keeps_the_name_that_a_later_level_took():
    source = "tests.server.faulty_bots:First"
    run._check_bots(Settings(bots={"skilled": source}))
    turn = crenel.Turn(state := crenel.load("ascension").new(1))
    texts, _ = jobs.think("skilled", source, turn, 0, 1.0)
    assert texts[0] == state.move_text(state.legal_moves()[0])
