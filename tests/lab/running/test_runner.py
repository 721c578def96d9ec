import os
import signal
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace
from functools import partial
from itertools import repeat
from pathlib import Path

import pytest
from distributed import LocalCluster

import crenel
from crenel.lab.errors import Cancelled, LabError
from crenel.lab.reports.report import report
from crenel.lab.running import runner
from crenel.lab.running.plan import Variant
from crenel.lab.running.playing import Series, play
from crenel.lab.running.runner import RunSettings
from crenel.lab.running.store import GameStore
from crenel.lab.statistics.series import SeriesStats
from tests.lab import kit
from tests.lab.conftest import SMALL
from tests.lab.kit import deck, results

ROOT = Path(__file__).parents[3]


def meeting(fate):
    """The small plan, with a fate for whichever process plays game 30."""
    when = SMALL.series(crenel.load("ascension")).seed_for(30, "bot 0")
    return replace(SMALL, make_bot=partial(kit.fated, fate, when))


def test_workers_give_the_same_files_though_one_is_killed(undisturbed, tmp_path):
    marker = tmp_path / "died"
    report(meeting(partial(kit.die_once, marker)), Variant(), tmp_path / "out", RunSettings(jobs=2))
    assert marker.exists()
    assert results(tmp_path / "out") == results(undisturbed)


def test_a_dask_cluster_gives_the_same_files_though_a_worker_is_killed(undisturbed, tmp_path):
    marker = tmp_path / "died"
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", processes=True, dashboard_address=None
    ) as cluster:
        settings = RunSettings(scheduler=cluster.scheduler_address)
        report(meeting(partial(kit.die_once, marker)), Variant(), tmp_path / "out", settings)
    assert marker.exists()
    assert results(tmp_path / "out") == results(undisturbed)


def test_a_scheduler_that_cannot_be_reached_gets_one_line(tmp_path):
    command = [sys.executable, "-m", "crenel", "lab", "report", "ascension", "--out", tmp_path]
    ended = subprocess.run([*command, "--scheduler=no-such-scheme://"], capture_output=True)
    assert (ended.returncode, ended.stderr.count(b"\n")) == (2, 1)
    assert b"no Dask scheduler answers" in ended.stderr


def test_a_game_that_kills_every_worker_ends_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "DEATH_LIMIT", 2)
    with pytest.raises(LabError, match="workers died 2 times"):
        report(meeting(kit.die), Variant(), tmp_path, RunSettings(jobs=2))


def test_a_cancelled_run_resumes_where_it_stopped(undisturbed, tmp_path):
    first, second = [], []
    settings = RunSettings(progress=first.append, cancelled=lambda: first[-1].done > 10)
    with pytest.raises(Cancelled):
        report(SMALL, Variant(), tmp_path, settings)
    assert results(tmp_path) == {}
    report(SMALL, Variant(), tmp_path, RunSettings(progress=second.append))
    assert second[0] == first[-1]
    assert (second[-1].done, second[-1].total, second[-1].fraction) == (138, 138, 1)
    assert results(tmp_path) == results(undisturbed)


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
def test_ctrl_c_stops_busy_workers_and_the_same_command_resumes(undisturbed, tmp_path):
    out, stalled = tmp_path / "out", tmp_path / "stalled"
    command = [sys.executable, "-m", "crenel", "lab", "report", "ascension", "--out", out]
    command += [
        "--players=2",
        "--games=60",
        "--trials=6",
        "--max-trials=24",
        "--seed=3",
        "--jobs=2",
    ]
    command += ["--bot=tests.lab.kit:Stalling"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", "cwd": ROOT}
    environment = os.environ | {"STALL": str(stalled)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **pipes) as process:
        while not stalled.exists() and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once every worker has gone too.
        printed, errors = process.communicate(timeout=120)
    assert (process.returncode, printed) == (130, "")
    assert "the same command resumes" in errors
    assert "Traceback" not in errors
    subprocess.run(command, check=True, **pipes)
    assert results(out)["games.parquet"] == results(undisturbed)["games.parquet"]


@pytest.mark.parametrize(
    ("plan", "variant", "cause"),
    [
        (replace(SMALL, games=61), Variant(), r"games \(60 there, 61 here\)"),
        (replace(SMALL, bot="random"), Variant(), "bot"),
        (SMALL, Variant(options={"hand_limit": 5}), "options"),
        (SMALL, Variant(components=deck(thief={"strength": 1})), "components"),
    ],
)
def test_another_command_in_the_same_folder_is_refused(undisturbed, plan, variant, cause):
    before = results(undisturbed)
    with pytest.raises(LabError, match=f"holds another run, which differs in its {cause}"):
        report(plan, variant, undisturbed, RunSettings())
    assert results(undisturbed) == before


def test_a_folder_in_use_is_refused(tmp_path):
    store = GameStore(tmp_path, {})
    with pytest.raises(LabError, match="another run is using"):
        report(SMALL, Variant(), tmp_path, RunSettings())
    store.close()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("components.toml", "already has a components.toml"), ("progress.sqlite", "not a database")],
)
def test_someone_elses_file_is_left_alone(tmp_path, name, cause):
    (tmp_path / name).write_bytes(b"my own work" * 50)
    with pytest.raises(LabError, match=cause):
        report(SMALL, Variant(), tmp_path, RunSettings())
    assert (tmp_path / name).read_bytes() == b"my own work" * 50


def test_summing_up_keeps_no_games():
    series = Series(crenel.load("ascension"), 1, 0, "easy", trials=1)
    game = play(series, 0)._replace(cut_off=True)

    def peak(games):
        tracemalloc.start()
        SeriesStats(series, repeat(game, games))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(5000) < peak(500) + 2000
