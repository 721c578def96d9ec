import json
import sys

import pytest

from crenel.cli import main
from crenel.games import components_toml
from tests.lab.kit import deck

TUNE = "tune ascension --vary hand_limit=4..8 --target"
VARY = "tune ascension --target turns<=9 --vary"


@pytest.fixture
def lab(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line):
        command, *rest = line.split()
        usual = ["--out=out", "--jobs=1", "--games=4", "--players=2"]
        monkeypatch.setattr(sys, "argv", ["crenel", "lab", command, *usual, *rest])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


def test_report_prints_its_findings(lab, tmp_path):
    status, printed, _ = lab("report ascension --bot random")
    summary = json.loads((tmp_path / "out/summary.json").read_bytes())
    assert status == 0
    assert all(finding["headline"] in printed for finding in summary["findings"])
    assert "The bot “random” played these games. Bots are not people" in printed


def test_the_records_of_a_match_are_reported_on(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    lines = ["match ascension --bots easy,random --games 4 --jobs 1 --records played"]
    lines.append("lab report ascension --records played --language ja")
    for line in lines:
        monkeypatch.setattr(sys, "argv", ["crenel", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed, errors = capsys.readouterr()
        assert not stopped.value.code, errors
    assert printed.startswith("終了した4ゲームを読みました。\n")


def test_a_variant_is_a_file_a_preset_or_options(lab, tmp_path):
    text = components_toml("ascension", deck(thief={"strength": 1}))
    (tmp_path / "mild.toml").write_text(text, encoding="utf-8")
    assert lab("compare ascension mild.toml,hand_limit=8 author --option turn_limit=30")[0] == 0
    variants = json.loads((tmp_path / "out/summary.json").read_bytes())["variants"]
    assert [(v["own_components"], v["options"]["hand_limit"]) for v in variants] == [
        (True, 6),
        (False, 8),
        (True, 0),
    ]
    assert {variant["options"]["turn_limit"] for variant in variants} == {30}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("report ascention", "did you mean 'ascension'"),
        ("report ascension --players 2,x", "--players takes counts"),
        ("report ascension --players 5", "for 2 to 4 players"),
        ("report ascension --players 1", "for 2 to 4 players"),
        ("report ascension --max-trials 3", "max trials must be from 4"),
        ("report ascension --language fr", "'fr' is not one of"),
        ("report ascension --records .", "--games is for bots' games"),
        (f"{TUNE} worth.theif>=3", "did you mean 'thief'"),
        (f"{TUNE} worth.tower>=3", "winning depends on it"),
        (f"{TUNE} turns.thief>=3", "is for the whole game"),
        (
            "tune ludwig --players 1 --vary rooms.pantry.points=1..2 --target seat_edge<=3",
            "2 players",
        ),
        ("report ascension --bot esay", "did you mean 'easy'"),
        ("report ascension --bot tests.lab.kit:Cheat", "a bot broke the rules in game 0"),
        ("report ascension --games 1", "games must be from 2"),
        ("report ascension --trials 5", "trials must be from 0 to 4"),
        ("report ascension --seed -1", "a seed is"),
        ("report ascension --margin nan", "the margin is"),
        ("report ascension --skill easy", "--skill takes two bots"),
        ("report ascension --scheduler no-such-scheme://", "not both"),
        ("compare ascension autor", "did you mean 'author'"),
        ("compare ascension lost.toml", "lost.toml: No such file"),
        ("compare ascension author author", "two variants are named"),
        (f"{TUNE} turn<=9", "did you mean 'turns'"),
        (f"{TUNE} turns", "a target is"),
        (f"{TUNE} turns=20..10", "lowest value first"),
        (f"{TUNE} worth>=3 --trials 0", "needs trials"),
        (f"{VARY} cards.theif.strength=1..3", "did you mean 'cards.Thief.strength'"),
        (f"{VARY} hand_limit=8..4", "lowest first"),
        (f"{VARY} hand_limit=4..80", "from 0 to 30"),
        (f"{VARY} cards.*.needs=1..2 --vary cards.roof.needs=1..2", "vary one number"),
        (f"{VARY} cards.thief.strength=20..30 --candidates 2", "no candidate makes a game"),
    ],
)
def test_a_mistake_gets_one_line(lab, line, cause):
    status, printed, errors = lab(line)
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_a_missing_extra_is_named(lab, monkeypatch):
    monkeypatch.delitem(sys.modules, "crenel.lab.tuning.tuner", raising=False)
    monkeypatch.setitem(sys.modules, "optuna", None)
    status, _, errors = lab(f"{TUNE} turns<=9")
    assert status == 2
    assert "optuna is not installed; install Crenel with its lab extra, crenel[lab]" in errors
