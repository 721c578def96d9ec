import json
import os
import shutil
import zipfile
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import crenel
from crenel.lab.errors import LabError
from crenel.lab.reports.records import report_records
from crenel.lab.running.playing import Series, play
from crenel.lab.statistics.figures import figures_of
from tests.lab.kit import Page, deck, record_of


def record(game, number=0, moves=None):
    return record_of(game, play(Series(game, 1, 0, "easy"), number), moves)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    two, three = crenel.load("ascension"), crenel.load("ascension", 3)
    mild = crenel.load("ascension", components=deck(thief={"strength": 1}), hand_limit=8)
    whole = record(two).to_json()
    downloaded = json.loads(record(two, 1).to_json()) | {"seats": [{"name": "A"}, {"name": "B"}]}
    files = {
        "a.json": whole,
        "b (1).json": whole.replace("\n", "\r\n"),
        "downloads/crenel-x.JSON.txt": "\ufeff" + json.dumps(downloaded),
        "three.json": record(three).to_json(),
        "mild.json": record(mild).to_json(),
        "left.json": record(three, 1, moves=4).to_json(),
        "other.json": crenel.Record.of(crenel.load("arkadia").new(1)).to_json(),
        "cut.json": whole[:200],
        "edited.json": whole.replace('"seed": "', '"seed": "1'),
        "<b>notes.txt": "fun!",
        "list.json": "[]",
        "games.jsonl": "{}\n{}\n",
    }
    (folder / "downloads").mkdir()
    for name, text in files.items():
        path = folder / (name.replace("<b>", "") if os.name == "nt" else name)
        path.write_text(text, encoding="utf-8", newline="")
    (folder / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\xff\x00")
    return folder


def test_what_can_be_read_is_summed_up_by_variant_and_the_rest_is_named(folder, tmp_path):
    summary = report_records("ascension", folder, tmp_path)
    usual, mild = summary["variants"]
    assert [(table["players"], table["games"]) for table in usual["tables"]] == [(2, 2), (3, 1)]
    assert [(each["file"], each["players"]) for each in usual["unfinished"]] == [("left.json", 3)]
    assert [(each["kind"], each["id"]) for each in mild["changes"]] == [
        ("changed", "thief"),
        ("options", ""),
    ]
    assert mild["tables"] == figures_of(
        [crenel.Record.from_json((folder / "mild.json").read_bytes())]
    )
    skipped = {each["file"].removeprefix("<b>"): each["why"] for each in summary["skipped"]}
    unreadable = ["cut.json", "edited.json", "notes.txt", "list.json", "photo.png"]
    assert skipped == {"b (1).json": "repeated", "other.json": "other_game"} | dict.fromkeys(
        unreadable, "unreadable"
    )
    assert (
        summary["findings"][0]["headline"]
        == "Read 4 finished games and 1 unfinished; left out 7 files."
    )
    page = Page(tmp_path)
    assert all(each["file"] in page.text for each in summary["skipped"])
    assert {link[1:] for link in page.links} <= page.ids
    assert pq.read_table(tmp_path / "games.parquet")["file"].to_pylist() == [
        *("a.json", "downloads/crenel-x.JSON.txt", "three.json", "mild.json")
    ]


def test_a_zip_reads_as_its_folder_does_whatever_its_name(folder, tmp_path):
    made = Path(shutil.make_archive(tmp_path / "games", "zip", folder))
    whole = report_records("ascension", folder)
    assert report_records("ascension", made) == whole
    assert report_records("ascension", made.rename(tmp_path / "download")) == whole


def test_what_is_wrong_with_a_zip_is_named(tmp_path):
    path, text = tmp_path / "games.zip", record(crenel.load("ascension")).to_json()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("records\\a.json", text)
        archive.writestr("__MACOSX/records/._a.json", "")
        archive.writestr("big.json", " " * 5_000_000)
        archive.writestr("odd.json", text, zipfile.ZIP_BZIP2)
    summary = report_records("ascension", path)
    assert summary["games"] == 1
    assert [(each["file"], each["detail"]) for each in summary["skipped"]] == [
        ("big.json", "larger than the limit of 4,096 kB"),
        ("odd.json", "compress it with Deflate, the usual method"),
    ]
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(LabError, match="damaged, or not a zip file"):
        report_records("ascension", path)


def test_player_counts_can_be_chosen_and_nothing_need_be_written(folder):
    before = sorted(folder.rglob("*"))
    summary = report_records("ascension", folder, players=[3], language="ja")
    assert (summary["games"], summary["players"]) == (1, [3])
    assert sorted(folder.rglob("*")) == before


def test_a_report_among_its_records_is_made_again_alike(tmp_path):
    (tmp_path / "left.json").write_text(
        record(crenel.load("ascension"), moves=3).to_json(), "utf-8"
    )
    first = report_records("ascension", tmp_path, tmp_path)
    assert (first["games"], first["skipped"]) == (0, [])
    assert report_records("ascension", tmp_path, tmp_path) == first


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_pipes_and_links_neither_hang_nor_go_unnamed(tmp_path):
    (tmp_path / "a.json").write_text(record(crenel.load("ascension")).to_json(), "utf-8")
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "lost").symlink_to("nowhere")
    summary = report_records("ascension", tmp_path)
    assert [each["file"] for each in summary["skipped"]] == ["loop", "lost", "pipe"]


def test_mistakes_are_named_and_no_run_is_overwritten(folder, undisturbed, tmp_path):
    with pytest.raises(LabError, match="no such folder"):
        report_records("ascension", tmp_path / "lost")
    with pytest.raises(LabError, match=r"no record of ludwig to read .*a record of ascension"):
        report_records("ludwig", folder)
    with pytest.raises(LabError, match=r"already has a report\.html"):
        report_records("ascension", folder, undisturbed)


def test_a_game_under_earlier_rules_differs_only_in_those(tmp_path):
    (tmp_path / "a.json").write_text(
        record(crenel.load("ascension", rules_version=1)).to_json(), "utf-8"
    )
    details = report_records("ascension", tmp_path)["findings"][0]["details"]
    assert details[0] == "Variant 1: 1 game with 2 players. Options: rules_version from 2 to 1."
