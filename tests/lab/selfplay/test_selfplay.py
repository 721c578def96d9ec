import gzip
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pyarrow.dataset
import pyarrow.parquet as pq
import pytest
from distributed import LocalCluster
from filelock import FileLock

import crenel
from crenel.cli import main
from crenel.envs import datasets
from crenel.lab.errors import Cancelled, LabError
from crenel.lab.running import runner
from crenel.lab.running.workers import Workers
from crenel.lab.selfplay import run, store
from tests.lab import kit
from tests.lab.selfplay.making import SEED, files, make

ROOT = Path(__file__).parents[3]
TEACHING = "tests.lab.selfplay.making:Teaching"


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """Three parts, played in one go by one process."""
    folder = tmp_path_factory.mktemp("whole")
    make(folder)
    return folder


@pytest.fixture
def copied(whole, tmp_path):
    return shutil.copytree(whole, tmp_path / "copy")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `crenel selfplay` into tmp_path/out, and gives its status and all that it printed."""

    def ran(arguments):
        usual = ["crenel", "selfplay", "--out", str(tmp_path / "out"), "--jobs=1", "--games=2"]
        monkeypatch.setattr(sys, "argv", [*usual, *arguments.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, "".join(capsys.readouterr())

    return ran


@pytest.mark.parametrize(
    ("game", "players"), [("ascension", 3), ("ludwig", 1), ("ludwig", 2), ("arkadia", 2)]
)
def test_the_rows_are_the_decisions_of_the_records(game, players, tmp_path):
    make(tmp_path, 1, "hard:sims=2", crenel.load(game, players))
    rows = pq.read_table(tmp_path).to_pylist()
    record = datasets.load(tmp_path).record(0)
    state, outcome = record.game.new(record.seed), record.replay().outcome
    for step, (row, text) in enumerate(zip(rows, record.moves, strict=True)):
        assert (row["game"], row["step"], row["seat"]) == (0, step, state.seat)
        assert (row["legal_moves"], row["move"]) == (state.legal_moves(), state.parse_move(text))
        policy = dict(zip(row["legal_moves"], row["policy"], strict=True))
        assert sum(policy.values()) == pytest.approx(1, abs=1e-6)
        assert max(policy, key=policy.get) == row["move"]
        if players == 1:
            assert row["result"] == outcome.scores[0]
        else:
            assert row["result"] == (state.seat in outcome.winners) / len(outcome.winners)
            assert 0 <= row["value"] <= 1
        state.play(row["move"])
    assert rows[-1]["value"] == pytest.approx(rows[-1]["result"], abs=0.5, rel=0.2)


def test_other_tools_read_the_folder_as_it_is(whole):
    rows = pq.read_table(whole)
    assert rows.column_names == [
        "game",
        "step",
        "seat",
        "move",
        "legal_moves",
        "policy",
        "value",
        "result",
    ]
    assert sorted(set(rows["game"].to_pylist())) == list(range(11))
    assert pyarrow.dataset.dataset(whole).to_table() == rows
    assert pq.read_table(sorted(whole.rglob("*.parquet"))) == rows
    assert json.loads((whole / "_manifest.json").read_bytes())["games"] == 11
    with gzip.open(whole / "_records/part-000002.jsonl.gz") as lines:
        assert [crenel.Record.from_json(line).replay().seat for line in lines] == [None] * 3


def test_workers_give_the_same_files_though_one_is_killed(whole, tmp_path):
    make(tmp_path / "out", fate=(5, partial(kit.die_once, tmp_path / "died")), jobs=2)
    assert (tmp_path / "died").exists()
    assert files(tmp_path / "out") == files(whole)


def test_a_dask_cluster_gives_the_same_files(whole, tmp_path):
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", processes=True, dashboard_address=None
    ) as cluster:
        make(tmp_path, scheduler=cluster.scheduler_address)
    assert files(tmp_path) == files(whole)


def test_games_wait_for_a_slow_one_in_order_and_only_so_many(tmp_path, monkeypatch):
    class Lagging(Workers):
        """Holds back the first game until nothing else is handed out."""

        handed = 0

        def room(self):
            return 2

        def submit(self, batch):
            self.handed += 1
            if batch.first:
                return super().submit(batch)
            self.slow, self.answer = Future(), super().submit(batch).result()
            return self.slow

    def release(progress):
        if workers.handed and counts[-1:] == [workers.handed] and not workers.slow.done():
            released.append(workers.handed)
            workers.slow.set_result(workers.answer)
        counts.append(workers.handed)

    make(tmp_path / "plain", 30, "random")
    workers, counts, released = Lagging(), [], []
    monkeypatch.setattr(runner, "BATCH_LIMIT", 1)
    monkeypatch.setattr(run, "start_workers", lambda *_: workers)
    make(tmp_path / "lagging", 30, "random", progress=release)
    assert released == [2 * runner.BACKLOG_LIMIT + 2]
    assert files(tmp_path / "lagging") == files(tmp_path / "plain")


def test_more_games_extend_a_dataset_and_fewer_leave_it(whole, tmp_path):
    for games in (3, 4, 6, 11, 2):
        make(tmp_path, games)
    assert files(tmp_path) == files(whole)


def test_a_cancelled_run_keeps_every_game_played(whole, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LIMIT", 2)
    first, second = [], []
    with pytest.raises(Cancelled):
        make(tmp_path, progress=first.append, cancelled=lambda: first[-1].done > 4)
    assert datasets.load(tmp_path).games == first[-1].done < 11
    make(tmp_path, progress=second.append)
    assert second[0] == first[-1]
    assert files(tmp_path) == files(whole)


@pytest.mark.parametrize("writes", range(1, 7))
def test_a_run_cut_short_at_any_write_loads_and_resumes(whole, tmp_path, monkeypatch, writes):
    def cut(draft, target):
        if len(done) == writes:
            raise KeyboardInterrupt
        done.append(replace(draft, target))

    make(tmp_path, 2)
    done, replace = [], Path.replace
    with monkeypatch.context() as patched:
        patched.setattr(store, "SAVE_SECONDS", 0)
        patched.setattr(Path, "replace", cut)
        with pytest.raises(KeyboardInterrupt):
            make(tmp_path)
    dataset = datasets.load(tmp_path)
    assert sum(len(batch["move"]) for batch in dataset.batches()) == len(dataset)
    assert len(list(dataset.records())) == dataset.games
    make(tmp_path)
    assert files(tmp_path) == files(whole)


@pytest.mark.skipif(os.name == "nt", reason="kills a process group")
def test_the_same_command_resumes_after_a_kill(command, tmp_path):
    flags = f"ascension --games=9 --seed={SEED} --bots=tests.lab.selfplay.making:Stalling"
    out, stalled = tmp_path / "killed", tmp_path / "stalled"
    killed = [sys.executable, "-m", "crenel", "selfplay", *flags.split(), "--jobs=1", "--out", out]
    environment = os.environ | {"STALL": str(stalled)}
    with subprocess.Popen(killed, env=environment, cwd=ROOT, start_new_session=True) as process:
        while not stalled.exists() and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGKILL)
    assert 0 < datasets.load(out).games <= 5
    (out / ".crenel-left").mkdir()
    (out / ".crenel-left/draft").write_bytes(b"PAR1")
    assert command(flags)[0] == command(f"{flags} --out={out}")[0] == 0
    assert files(out) == files(tmp_path / "out")


@pytest.mark.parametrize("name", ["part-000001.parquet", "_records/part-000002.jsonl.gz"])
def test_a_deleted_file_is_played_again(whole, copied, name):
    (copied / name).unlink()
    make(copied, 1)
    assert files(copied) == files(whole)


def test_the_manifest_says_what_repeats_the_run(command, tmp_path):
    variant = tmp_path / "deck.toml"
    variant.write_text(crenel.games.components_toml("ascension"), encoding="utf-8")
    flags = f"--components={variant} --option=hand_limit=5 --seed={2**100}"
    status, printed = command(f"ascension --bots=easy,medium,random {flags}")
    rows = pq.read_table(tmp_path / "out").to_pylist()
    assert (status, printed) == (0, f"{tmp_path / 'out'}: games 2, rows {len(rows):,}\n")
    dataset = datasets.load(tmp_path / "out")
    game, manifest = crenel.load("ascension", 3, hand_limit=5), dataset.manifest
    assert dataset.game is game
    assert (manifest["bots"], manifest["seed"]) == (["easy", "medium", "random"], str(2**100))
    assert (manifest["options"], manifest["components"]) == (game.options, game.components)
    for row in rows:
        assert (row["value"] is None) == (row["seat"] != 1)
        if row["seat"] != 1:
            assert row["policy"] == [move == row["move"] for move in row["legal_moves"]]


def test_a_bot_of_ones_own_gives_its_own_targets(command, tmp_path):
    assert command(f"ascension --bots={TEACHING} --option=rules_version=1")[0] == 0
    assert datasets.load(tmp_path / "out").game.rules_version == 1
    for row in pq.read_table(tmp_path / "out").to_pylist():
        places = range(1, len(row["legal_moves"]) + 1)
        assert row["policy"] == pytest.approx([place / sum(places) for place in places])
        assert (row["move"], row["value"]) == (min(row["legal_moves"]), 0.25)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots=hrad", "did you mean 'hard'"),
        ("--bots=easy,", "commas between"),
        ("--bots=easy,easy --players=3", "--players is 3, but --bots names 2"),
        ("--games=0", "games must be from 1"),
        ("--seed=-1", "seed"),
        ("--scheduler=tcp://127.0.0.1:1", "not both"),
        ("--bots=easy,tests.bots.own_bots:Cheat", "Cheat failed in game 0: moves are whole"),
        ("--bots=tests.bots.own_bots:Broken", "Broken failed in game 0: KeyError"),
        (f"--bots={TEACHING}:answer=7", "must return a list of weights"),
    ],
)
def test_a_mistake_gets_one_line_and_the_folder_still_serves(command, arguments, cause):
    status, printed = command(f"ascension {arguments}")
    assert status == 2
    assert cause in printed.splitlines()[-1]
    assert command("ascension --bots=random")[0] == 0


@pytest.mark.parametrize(
    ("weight", "more", "value", "cause"),
    [
        (1, 1, 0, "weights for"),
        (0, 0, 0, "some above"),
        (-1, 0, 0, "none below"),
        (float("nan"), 0, 0, "finite weights"),
        (1, 0, float("nan"), "finite value"),
        (1, 0, 1e300, "finite value"),
    ],
)
def test_unsound_targets_are_refused(tmp_path, monkeypatch, weight, more, value, cause):
    def targets(self, turn):
        return [weight] * (len(turn.legal_moves) + more), value

    monkeypatch.setattr("crenel.bots.levels.searching.HardBot.targets", targets)
    with pytest.raises(LabError, match=cause):
        make(tmp_path)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"bot": "easy"}, r"bots \(hard:sims=20 there, easy here\)"),
        ({"game": crenel.load("arkadia")}, r"game \(ascension there"),
        ({"game": crenel.load("ascension", 3)}, "players"),
        ({"game": crenel.load("ascension", rules_version=1)}, "rules version"),
        ({"game": crenel.load("ascension", hand_limit=5)}, r"option hand_limit \(\d there, 5"),
        ({"game": kit.few_cards()}, "components"),
    ],
)
def test_other_settings_are_refused_by_name(whole, copied, changes, cause):
    with pytest.raises(LabError, match=f"differs in its {cause}"):
        make(copied, 12, **changes)
    assert files(copied) == files(whole)


@pytest.mark.parametrize("name", ["notes.txt", "part-000000.parquet", "_manifest.json"])
def test_a_folder_of_someone_elses_files_is_left_as_it_is(tmp_path, name):
    (tmp_path / name).write_bytes(b'{"mine": 1}')
    with pytest.raises(crenel.CrenelError, match=name):
        make(tmp_path)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [
        (name, b'{"mine": 1}')
    ]


@pytest.mark.parametrize("name", ["part-000003.parquet", "_records/part-000003.jsonl.gz"])
def test_someone_elses_file_in_a_parts_place_is_not_written_over(copied, name):
    (copied / name).write_bytes(b"my own work")
    before = files(copied)
    with pytest.raises(datasets.BadDataset, match="part-000003"):
        make(copied, 13)
    assert files(copied) == before


def test_a_folder_in_use_is_refused(copied):
    with FileLock(copied / run.LOCK), pytest.raises(LabError, match="another run is using"):
        make(copied, 12)
