"""The castle file, through the questions and through `crenel score`."""

import json
import re
import sys
from pathlib import Path

import pytest

import crenel
from crenel.cli import main
from crenel.games import engine_class
from tests.games.ludwig.scenes import WINGS, ask, holding, laid, scene

ROOT = Path(__file__).parents[4]
ANSWERS = ROOT.parent / "shared" / "ludwig" / "castles.jsonl"
FOYER = laid("Foyer", 0, 0)
SAUNA = [FOYER, laid("Sauna", -4, -2)]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def score(content, *flags):
        file = tmp_path / "castle.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        monkeypatch.setattr(sys, "argv", ["crenel", "score", str(file), *flags])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return score


@pytest.mark.skipif(not ANSWERS.exists(), reason="the reference castles are not beside the project")
@pytest.mark.needs_outside_data
def test_every_reference_castle_gets_its_answer(run):
    for line in ANSWERS.read_bytes().splitlines():
        castle = json.loads(line)
        status, out, _ = run(line, "--json")
        assert castle["expect"].items() <= json.loads(out).items(), castle["id"]
        assert status == ("illegal" in castle["expect"])


def test_the_documented_example_prints_as_documented(run):
    page = (ROOT / "docs" / "castle-file.md").read_text(encoding="utf-8")
    file, printed = re.findall(r"```(?:json|console\n.*?)\n(.*?)```", page, re.DOTALL)
    assert run(file.encode()) == (0, printed, "")


def test_bonus_cards_and_money_are_reported_beside_the_total(run):
    status, out, _ = run({"tiles": SAUNA, "bonus_cards": ["Utility"], "money": 21000}, "--json")
    assert (status, json.loads(out)) == (
        0,
        {
            "total": 3,
            "tiles": [0, 3],
            "square_feet": 425,
            "bonus_cards": [{"id": "utility", "count": 1, "points": 2}],
            "bonus_points": 2,
            "money_points": 2,
        },
    )


def test_an_illegal_castle_exits_with_status_1(run):
    castle = {"tiles": [*SAUNA, laid("Larder", 1, 1), laid("Study", 3, 0)]}
    assert run(castle) == (1, "Illegal: tile 3 (Larder): it overlaps another tile.\n", "")
    status, out, _ = run(castle, "--json")
    assert (status, json.loads(out)["illegal"], json.loads(out)["tile"]) == (1, "overlap", 2)
    assert len(ask("score", castle["tiles"])["castle"]["tiles"]) == 2


def test_the_foyer_may_lie_anywhere_and_in_any_turn():
    far = 10**9 - 9
    tiles = [laid("Foyer", far, -far, 2), laid("Study", far, -far - 3)]
    assert ask("score", tiles)["tiles"] == [0, 4]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_messy_file_reads_like_a_clean_one(run, encoding):
    tiles = [FOYER, laid(" QUEEN’S  bedroom", 1.0, 3.0) | {"down": None, "note": "西"}]
    text = json.dumps({"name": "Mine", "tiles": tiles}, indent=1, ensure_ascii=False)
    _, out, _ = run(text.replace("\n", "\r\n").encode(encoding), "--json")
    assert json.loads(out)["tiles"] == [0, 3]


def test_a_variants_components_are_used(run, tmp_path):
    text = engine_class("ludwig").components_files[2].read_text("utf-8")
    sauna = '"Sauna", size = 300, type = "utility", points = '
    (tmp_path / "variant.toml").write_text(text.replace(sauna + "3", sauna + "9"), "utf-8")
    _, out, _ = run({"tiles": SAUNA}, "--json", "--components", str(tmp_path / "variant.toml"))
    assert json.loads(out)["total"] == 9


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"{", "not valid JSON"),
        (b"[" * 10**5, "nested too deeply"),
        (b" " * (2**20 + 1), "larger than the limit of 1,024 kB"),
        ([], "should hold keys and values"),
        ({}, "'tiles' is missing"),
        ({"tiles": []}, "at least 1"),
        ({"tiles": [FOYER] * 301}, "at most 300"),
        ({"tiles": SAUNA[::-1]}, "tiles 1: the Foyer must come first"),
        ({"tiles": [FOYER, FOYER]}, "tiles 2: there is only one Foyer"),
        ({"tiles": [*SAUNA, SAUNA[1]]}, "tiles 3: there is only one Sauna"),
        ({"tiles": [FOYER, laid("Suana", 0, 0)]}, "unknown tile 'Suana'; did you mean 'Sauna'"),
        ({"tiles": [FOYER | {"turns": 4}]}, "tiles 1 (Foyer), turns"),
        ({"tiles": [FOYER | {"x": 0.5}]}, "tiles 1 (Foyer), x"),
        ({"tiles": [FOYER | {"x": True}]}, "tiles 1 (Foyer), x"),
        ({"tiles": [FOYER | {"y": 2**70}]}, "tiles 1 (Foyer), y"),
        ({"tiles": [FOYER | {"name": "\ud800"}]}, "tiles 1"),
        ({"tiles": [FOYER | {"down": True}]}, "only a Hallway can be laid down"),
        ({"tiles": [FOYER], "bonus_cards": ["rond"]}, "did you mean 'round'"),
        ({"tiles": [FOYER], "bonus_cards": ["food", "Food"]}, "'food' is there twice"),
        ({"tiles": [FOYER], "money": -1}, "money"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_one_line_and_status_2(run, content, message):
    status, out, error = run(content, "--json")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "castle.json: " in error
    assert message in error


@pytest.mark.parametrize("name", ["Kitchen", "Hallway", "Hallway down"])
def test_trying_a_tile_gives_the_moves_that_buying_it_would(name):
    state = holding(scene(), name)
    tried = ask("placements", WINGS, **state.view(1)["placing"])
    assert tried["placements"] == [state.describe(move) for move in state.legal_moves()] != []


@pytest.mark.parametrize(
    ("tiles", "tile", "message"),
    [
        ([FOYER], "Foyer", "only one Foyer"),
        ([FOYER], "Moat", "unknown tile 'Moat'"),
        ([FOYER, laid("Sauna", 9, 9)], "Study", "tiles 2: none of its doors"),
        ([FOYER] + [laid("Hallway", 3 + 6 * n, 1) for n in range(50)], "Study", "limit of 500"),
    ],
)
def test_a_tile_cannot_be_tried_in_a_bad_or_huge_castle(tiles, tile, message):
    with pytest.raises(crenel.CrenelError, match=message):
        ask("placements", tiles, tile=tile)
