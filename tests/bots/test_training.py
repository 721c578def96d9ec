"""The script that trains the networks, on a course far too short to teach them much."""

import csv
import shutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from distributed import LocalCluster

import crenel
from crenel.bots.search.evaluator import Evaluator
from crenel.bots.search.weights import adapter_of, network_file, network_from
from crenel.core.internals import position_of
from crenel.envs.datasets import load

SHORT = ["--generations", "2", "--games", "24"]


@pytest.fixture(scope="module")
def script():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[2] / "scripts")
        courses = import_module("training.courses").COURSES
        patch.setitem(courses, "rulebook", replace(courses["rulebook"], mix=three_players))
        yield import_module("train_bots")


def three_players(generation):
    return [(crenel.load("arkadia", 3, rules="rulebook"), 0.1)]


def train(script, folder, *flags, where=("--jobs", "1")):
    script.main(["rulebook", "--out", str(folder), "--no-install", *where, *SHORT, *flags])
    return folder


@pytest.fixture(scope="module")
def whole(script, tmp_path_factory):
    return train(script, tmp_path_factory.mktemp("run"))


def curve(folder):
    with (folder / "curve.csv").open(encoding="utf-8") as lines:
        return [row | {"seconds": ""} for row in csv.DictReader(lines)]


def outcome(folder):
    networks = {str(f.relative_to(folder)): f.read_bytes() for f in folder.glob("*/network.json")}
    return curve(folder), networks


def test_it_learns_from_nothing_and_keeps_only_a_network_that_wins(whole):
    rows, champion = curve(whole), "0"
    assert float(rows[1]["win_share"]) > 0.7
    for row in rows[1:]:
        assert row["against"] == champion
        assert row["kept"] == str(int(float(row["win_share"]) > 0.5))
        champion = row["generation"] if row["kept"] == "1" else champion
    assert (whole / "best.json").read_bytes() == (whole / champion / "network.json").read_bytes()


def test_a_stopped_run_ends_as_a_whole_one(script, whole, tmp_path):
    folder = shutil.copytree(whole, tmp_path / "run")
    lines = (folder / "curve.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (folder / "curve.csv").write_text("".join(lines[:2]), encoding="utf-8")
    for lost in ("2", "1/trial-1", "1/games-1"):
        shutil.rmtree(folder / lost)
    assert outcome(train(script, folder)) == outcome(whole)


def test_a_dask_cluster_trains_the_same_networks(script, whole, tmp_path):
    with LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", processes=True, dashboard_address=None
    ) as cluster:
        train(script, tmp_path, where=("--scheduler", cluster.scheduler_address))
    assert outcome(tmp_path) == outcome(whole)


def test_a_folder_of_another_course_is_refused_and_left_alone(script, whole):
    before = outcome(whole)
    with pytest.raises(SystemExit, match="holds a run of rulebook"):
        script.main(["ludwig", "--out", str(whole), *SHORT])
    assert outcome(whole) == before


def test_it_installs_the_best_network_unless_told_not_to(script, whole, tmp_path, monkeypatch):
    monkeypatch.setattr(script, "network_file", lambda game: tmp_path / "installed.json")
    train(script, whole)
    assert not (tmp_path / "installed.json").exists()
    script.main(["rulebook", "--out", str(whole), *SHORT])
    assert (tmp_path / "installed.json").read_bytes() == (whole / "best.json").read_bytes()


def test_a_best_response_starts_from_the_shipped_network_and_meets_only_its_rival(script, tmp_path):
    train(script, tmp_path, "--against", "hard:sims=2", "--generations", "1", "--games", "4")
    shipped = network_file(crenel.load("arkadia", rules="rulebook"))
    assert (tmp_path / "0/network.json").read_bytes() == shipped.read_bytes()
    assert (tmp_path / "1/network.json").read_bytes() != shipped.read_bytes()
    seated = [load(each).manifest["bots"] for each in sorted(tmp_path.glob("1/*-*"))]
    assert seated == [["generation 1", "hard:sims=2"], ["hard:sims=2", "generation 1"]]


def test_the_library_and_the_bots_compute_the_same_network(script, whole):
    examples, fitting = import_module("training.examples"), import_module("training.fitting")
    folder, text = whole / "1/games-1", (whole / "2/network.json").read_text(encoding="utf-8")
    dataset, weights = load(folder), import_module("training.weights").from_json(text)
    found = examples.examples_of(examples.Part(folder, range(1)))
    evaluator = Evaluator(adapter_of(dataset.game), network_from(text))
    values, logits = {}, []
    for each in dataset._decisions(range(1), None, forced=True):
        position = position_of(each.state)
        values.setdefault(position.turn, list(evaluator.seat_values(position)))
        if position.phase == 0 and len(each.moves) > 1:
            logits += evaluator.logits(position, each.moves.tolist())
    theirs = fitting.seat_values(weights["value"], found.ticks)
    assert theirs == pytest.approx(np.array(list(values.values())), abs=0.01)
    choices = found.choices[0]
    rows, present = choices.rows[choices.ways], choices.ways > 0
    theirs = np.array(fitting.logits(weights["policy"][0], choices.contexts, rows, present))
    assert theirs[present.any(axis=2)] == pytest.approx(np.array(logits), abs=0.01)


def test_every_course_has_games_for_every_player_count(script):
    for name, course in import_module("training.courses").COURSES.items():
        games = [course.trial(), *(game for game, _ in course.mix(0))]
        assert {network_file(game) for game in games} == {network_file(games[0])}
        assert name == "rulebook" or {game.players for game in games} >= {2, 3, 4}
