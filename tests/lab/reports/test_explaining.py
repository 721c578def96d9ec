"""What a report or a comparison says beyond its totals."""

import base64
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import crenel
from crenel.lab.reports.changes import changes, worded_change
from crenel.lab.reports.compare import compare
from crenel.lab.reports.findings import games
from crenel.lab.reports.report import report
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.runner import RunSettings
from crenel.lab.statistics.intervals import share
from crenel.lab.words import english
from tests.lab.conftest import SMALL
from tests.lab.kit import Page, copies, deck, few_cards, results, stats

# A race of a few turns, in which a Blessing is a whole castle and a Watchtower is of no use.
RACE = {"roof": copies(14), "blessing": copies(3) | {"strength": 4}, "watchtower": copies(3)}


def by_topic(summary):
    return {finding["topic"]: finding for finding in summary["findings"]}


def test_further_trials_go_only_to_what_is_open_and_a_run_can_be_extended(tmp_path):
    plan = Plan("ascension", [2], games=150, margin=5, max_trials=300)
    variant = Variant("race", few_cards(**RACE).components)
    short = report(plan, variant, tmp_path / "extended", RunSettings())
    [unclear] = [each for each in short["tables"][0]["things"] if each["verdict"] == "unclear"]
    assert f"--max-trials {unclear['trials_to_settle']}" in by_topic(short)["things"]["details"][-1]

    plan, told = replace(plan, max_trials=9600), []
    long = report(plan, variant, tmp_path / "extended", RunSettings(progress=told.append))
    blessing, watchtower = long["tables"][0]["things"]
    assert (blessing["verdict"], watchtower["verdict"]) == ("too_strong", "useless")
    assert blessing["trials"] < watchtower["trials"] < 9600
    assert told[0].done == 300  # nothing was played again
    assert (told[-1].done, told[-1].fraction) == (told[-1].total, 1)
    report(plan, variant, tmp_path / "whole", RunSettings())
    assert results(tmp_path / "whole") == results(tmp_path / "extended")


def test_a_comparison_explains_a_deleted_card_and_weighs_a_changed_one(tmp_path):
    race = few_cards(**RACE).components
    without = race | {"cards": [card for card in race["cards"] if card["id"] != "watchtower"]}
    weak = few_cards(**RACE | {"blessing": copies(3) | {"strength": 1}}).components
    variants = [Variant("race", race), Variant("without", without), Variant("weak", weak)]
    plan = Plan("ascension", [2], games=400, margin=5, max_trials=6400)
    summary = compare(plan, variants, tmp_path, RunSettings())
    said = {(each["variant"], each["topic"]): each["headline"] for each in summary["findings"]}
    assert said[1, "changes"] == "“without” removes Watchtower."
    assert re.match(
        r"Watchtower was no help: only [\d.]+% of those who play Watchtower ever look",
        said[1, "worths"],
    )
    assert "The worth of Blessing of the Architect really changes." in said[2, "worths"]
    moved = {each["id"]: each for each in summary["variants"][2]["tables"][0]["worth_changes"]}
    assert moved["blessing"]["change"]["high"] < -0.1
    assert not moved["watchtower"]["real"]
    page = Page(tmp_path)
    assert {link[1:] for link in page.links if link.startswith("#")} <= page.ids


def test_every_kind_of_change_is_listed():
    components = deck(thief={"strength": 1})
    components["cards"][-1] = {"name": "Hut", "effect": "tower", **copies(1)}
    after = crenel.load("ascension", components=components, hand_limit=8, plays_per_turn=2)
    said = [
        worded_change(english("ascension"), c) for c in changes(crenel.load("ascension"), after)
    ]
    assert said[:2] == ["Thief: strength from 2 to 1.", "Giant is gone."]
    assert said[2].startswith('Hut is new: effect "tower", copies_2p 1')
    assert said[3:] == ["Options: hand_limit from 6 to 8 and plays_per_turn from 1 to 2."]

    ludwig = crenel.load("ludwig")
    components = ludwig.components
    components["setups"][1]["hallways"] += 1
    [change] = changes(ludwig, crenel.load("ludwig", components=components))
    assert [each["field"] for each in change["fields"]] == ["setups.2.hallways"]


@pytest.mark.parametrize(("wins", "tone"), [(108, "warning"), (140, "plain"), (300, "plain")])
def test_a_halfway_leader_is_flagged_only_if_surely_below_a_fair_share(wins, tone):
    table = stats(crenel.load("ascension", 4), 3).figures([4])
    table["lead"] |= {"halfway_games": 600, "halfway_leader_wins": share(wins, 600)}
    found = games.lead(english("ascension"), [table])
    assert found["tone"] == tone
    assert ("with 4 players, whoever leads halfway" in found["headline"]) == (tone == "warning")


def test_alone_the_lab_measures_the_score(tmp_path):
    plan = Plan("ludwig", [1], games=6, trials=1, max_trials=1)
    summary = report(plan, Variant(), tmp_path / "report", RunSettings())
    [table] = summary["tables"]
    assert not by_topic(summary).keys() & {"seats", "lead"}
    assert sum(table["score"]["parts"].values()) == pytest.approx(table["score"]["mean"]["value"])
    assert table["skill"]["gain"]["value"] > 10
    assert max(abs(each["worth"]["value"]) for each in table["things"]) > 1  # points, not shares

    richer = crenel.load("ludwig").components
    for room in richer["rooms"]:
        room["points"] += 3
    variants = [Variant(), Variant("richer", richer)]
    summary = compare(replace(plan, games=12, trials=0), variants, tmp_path / "c", RunSettings())
    assert "really differ in the score" in summary["findings"][0]["headline"]


def test_a_japanese_report_has_the_same_figures_no_english_and_its_own_glyphs(
    undisturbed, tmp_path
):
    summary = report(SMALL, Variant(), tmp_path, RunSettings(), language="ja")
    assert results(tmp_path)["games.parquet"] == results(undisturbed)["games.parquet"]
    assert summary["language"] == "ja"
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    text = Page(tmp_path).text
    assert '<html lang="ja">' in html
    assert "見張り台" in text
    assert not re.findall(r"Watchtower|Attacking|seat|players|\b(?:the|of|and|to)\b", text)
    [woff] = re.findall(r"data:font/woff;base64,([^)]+)", html)
    glyphs = TTFont(io.BytesIO(base64.b64decode(woff))).getBestCmap()
    assert {ord(each) for each in text if ord(each) > 0x3000} <= glyphs.keys()


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs/lab.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), names)
    assert names["summary"]["language"] == "ja"
    assert (tmp_path / "runs/c/components.toml").is_file()
