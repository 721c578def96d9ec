import gc
import gzip
import json
import pickle
import random
import re
import shutil
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import crenel
from crenel.envs import datasets, observe
from crenel.envs.datasets._replaying import Decision
from tests.lab.selfplay.making import make

MANUAL = Path(__file__).parents[2] / "docs/datasets.md"
ROWS, RECORDS, MANIFEST = "part-000001.parquet", "_records/part-000001.jsonl.gz", "_manifest.json"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("dataset")
    make(made, 10, "medium")
    return made


@pytest.fixture
def copied(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy")


def joined(batches):
    batches = list(batches)
    return {key: np.concatenate([batch[key] for batch in batches]) for key in batches[0]}


def places(batches):
    return [place for each in batches for place in zip(each["game"], each["step"], strict=True)]


def read_through(folder):
    dataset = datasets.load(folder)
    return joined(dataset.batches()), list(dataset.records())


@pytest.mark.parametrize("game", crenel.GAMES)
@pytest.mark.parametrize("kind", ["full", "compact"])
def test_a_row_has_what_its_seat_observed(game, kind, tmp_path):
    make(tmp_path, 1, "easy", crenel.load(game))
    dataset = datasets.load(tmp_path)
    state = dataset.game.new(dataset.record(0).seed)
    for batch in dataset.batches(50, observation=kind):
        for at, move in enumerate(batch["move"]):
            for key, array in observe(crenel.Turn(state), kind).items():
                assert batch[key].dtype == array.dtype
                assert np.array_equal(batch[key][at], array)
            assert batch["policy"][at, move] == 1
            state.play(move)
        assert np.isnan(batch["value"]).all()
    assert state.outcome is not None


def test_the_arrays_are_the_rows(folder):
    dataset, rows = datasets.load(folder), pq.read_table(folder).to_pydict()
    sizes = [len(batch["move"]) for batch in dataset.batches(100)]
    assert (set(sizes[:-1]), sum(sizes)) == ({100}, len(dataset))
    arrays = joined(dataset.batches(100))
    for name in ("game", "step", "seat", "move", "value", "result"):
        assert arrays[name].tolist() == rows[name]
    for at, moves in enumerate(rows["legal_moves"]):
        assert arrays["action_mask"][at].nonzero()[0].tolist() == moves
        assert arrays["policy"][at, moves].tolist() == rows["policy"][at]
    assert not arrays["policy"][arrays["action_mask"] == 0].any()


@pytest.mark.parametrize("buffer", [1, 40, 10_000])
def test_a_shuffle_follows_its_seed_and_keeps_rows_whole(folder, buffer):
    dataset = datasets.load(folder)
    first, again, other = (joined(dataset.batches(seed=seed, buffer=buffer)) for seed in (1, 1, 2))
    assert places([first]) == places([again]) != places([other])
    order = np.lexsort((first["step"], first["game"]))
    for key, array in joined(dataset.batches()).items():
        assert np.array_equal(first[key][order], array)


def test_a_full_buffer_mixes_games_in_every_batch(folder):
    for batch in datasets.load(folder).batches(32, seed=0):
        assert len(set(batch["game"])) > min(4, len(batch["game"]) // 4)


def test_only_the_buffer_is_held(folder):
    batches = datasets.load(folder).batches(5, seed=0, buffer=20)
    for _ in range(30):
        next(batches)
    gc.collect()
    assert 20 <= sum(type(each) is Decision for each in gc.get_objects()) <= 26


@pytest.mark.parametrize("count", [3, 12])
def test_shards_share_the_chosen_games_out(folder, count):
    dataset, games = pickle.loads(pickle.dumps(datasets.load(folder))), range(1, 9)
    shards = [dataset.batches(seed=at, games=games, shard=(at, count)) for at in range(count)]
    expected = [place for place in places(dataset.batches()) if place[0] in games]
    assert sorted(place for shard in shards for place in places(shard)) == expected


def test_forced_moves_can_be_left_out(folder):
    dataset = datasets.load(folder)
    every = joined(dataset.batches())
    open_ = every["action_mask"].sum(axis=1) > 1
    assert not open_.all()
    assert np.array_equal(joined(dataset.batches(forced=False))["policy"], every["policy"][open_])


def test_a_dataset_stays_as_loaded_while_its_folder_grows(copied):
    dataset = datasets.load(copied)
    before = places(dataset.batches()), list(dataset.records())
    make(copied, 13, "medium")
    assert (places(dataset.batches()), list(dataset.records())) == before
    assert datasets.load(copied).record(9) == before[1][9]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"size": 0}, "size must be"),
        ({"size": 2.5}, "size must be"),
        ({"observation": "compat"}, "did you mean 'compact'"),
        ({"buffer": 0}, "buffer must be"),
        ({"seed": -1}, "seed"),
        ({"shard": 2}, "shard is a pair"),
        ({"shard": (2, 2)}, "index must be a whole number from 0 to 1"),
        ({"games": 5}, "games is a range"),
        ({"games": range(11)}, r"games are range\(10\)"),
    ],
)
def test_a_mistake_is_refused_at_the_call(folder, arguments, cause):
    with pytest.raises(crenel.BadSetup, match=cause):
        datasets.load(folder).batches(**arguments)


def edited(**changes):
    return lambda path: path.write_bytes(
        json.dumps(json.loads(path.read_bytes()) | changes).encode()
    )


def halved(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def lines(change):
    def damage(path):
        path.write_bytes(
            gzip.compress(b"".join(change(gzip.decompress(path.read_bytes()).splitlines(True))))
        )

    return damage


def first_parts(path):
    shutil.copy(path.with_name(path.name.replace("1", "0")), path)


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        (MANIFEST, Path.unlink, "is no dataset"),
        (MANIFEST, halved, "not valid JSON"),
        (MANIFEST, edited(format=2), "needs a newer Crenel"),
        (MANIFEST, edited(games_per_file=0), "games_per_file"),
        (MANIFEST, edited(game="chess"), "unknown game"),
        (MANIFEST, edited(seed="4"), "one of the two was changed"),
        (MANIFEST, edited(games=10**8), "has 2 of its 4 games"),
        (ROWS, Path.unlink, f"{ROWS} is missing"),
        (ROWS, halved, f"{ROWS} is damaged"),
        (ROWS, first_parts, f"{ROWS} is not this part"),
        (ROWS, lambda path: pq.write_table(pa.table({"a": [1]}), path), f"{ROWS} is not this part"),
        (RECORDS, Path.unlink, "gz is missing"),
        (RECORDS, halved, "gz is damaged"),
        (RECORDS, first_parts, "game 4 leaves its rows"),
        (RECORDS, lines(lambda each: each[:3]), "has 3 of its 4 games"),
        (RECORDS, lines(lambda each: [b"[]\n", *each]), "line 1 is no record"),
    ],
)
def test_a_damaged_file_is_named(copied, name, damage, cause):
    damage(copied / name)
    with pytest.raises(datasets.BadDataset, match=cause):
        read_through(copied)


@pytest.mark.parametrize("name", [ROWS, RECORDS])
def test_no_flipped_bit_changes_what_is_read(copied, name):
    def read():
        arrays = joined(datasets.load(copied).batches(games=range(4, 5)))
        return [array.tobytes() for array in arrays.values()]

    sound, data, chance, refused = read(), (copied / name).read_bytes(), random.Random(0), 0
    for _ in range(60):
        flipped = bytearray(data)
        flipped[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        (copied / name).write_bytes(flipped)
        try:
            assert read() == sound
        except datasets.BadDataset:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_that_an_editor_saved_still_reads(folder, copied, encoding):
    text = json.dumps(json.loads((copied / MANIFEST).read_bytes()), indent=1, sort_keys=True)
    (copied / MANIFEST).write_text(text, encoding=encoding, newline="\r\n")
    assert places(datasets.load(copied).batches()) == places(datasets.load(folder).batches())


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make(tmp_path / "data", 10, "medium", crenel.load("ascension"))
    text, names = MANUAL.read_text(encoding="utf-8"), {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), names)
    assert names["after"] < names["before"]
    public = [*datasets.__all__, *(n for n in dir(names["dataset"]) if not n.startswith("_"))]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", text)] == []
