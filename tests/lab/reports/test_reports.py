import json
import re
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import crenel
from crenel.lab.reports.compare import compare
from crenel.lab.reports.report import report
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.runner import RunSettings
from tests.lab.kit import Page, deck

ROOT = Path(__file__).parents[3]
HOSTILE = ["<script>alert(1)</script>", '"><img src=x onerror=1>', r"$\frac{ {{7*7}} 城 #010299"]


def summary_in(folder):
    return json.loads((folder / "summary.json").read_text(encoding="utf-8"))


def test_the_summary_follows_from_the_rows(undisturbed):
    rows = pq.read_table(undisturbed / "games.parquet").to_pylist()
    [table] = summary_in(undisturbed)["tables"]
    assert [row["number"] for row in rows] == list(range(60))
    wins = sum((0 in row["winners"]) / len(row["winners"]) for row in rows)
    assert table["seats"][0]["value"] == pytest.approx(wins / 60, abs=1e-6)
    turns = sorted(row["turns"] for row in rows)
    assert table["length"]["median"]["value"] == (turns[29] + turns[30]) / 4
    assert [game["turns"] for game in table["odd_games"]] == [turns[0], turns[-1]]


def test_the_page_needs_nothing_else_and_puts_its_findings_first(undisturbed):
    page = Page(undisturbed)
    assert "svg" in page.tags
    assert not page.tags & {"script", "link", "img"}
    assert all(link.startswith("#") or (undisturbed / link).is_file() for link in page.links)
    opening = page.text.partition("Does a seat have an edge?")[0]
    assert "The bot “easy” played these games. Bots are not people" in opening
    assert all(finding["headline"] in opening for finding in summary_in(undisturbed)["findings"])


def test_the_pages_colours_are_the_sites():
    def colours(path):
        return set(re.findall(r"--[\w-]+: #\w+", (ROOT / path).read_text(encoding="utf-8")))

    assert colours("src/crenel/lab/reports/templates/style.css") <= colours(
        "web/src/styles/tokens.css"
    )


def test_games_that_are_cut_off_are_flagged_and_can_be_replayed(tmp_path):
    plan = Plan("ascension", [2], games=20, trials=0)
    summary = report(plan, Variant(options={"turn_limit": 2}), tmp_path, RunSettings())
    assert "some never finish" in summary["findings"][1]["headline"]
    odd = summary["tables"][0]["odd_games"]
    assert [game["why"] for game in odd] == ["shortest", "longest", *["cut_off"] * 3]
    for game in odd:
        assert (
            crenel.Record.from_json((tmp_path / game["record"]).read_bytes())
            .replay()
            .outcome.cut_off
        )


@pytest.mark.parametrize("game", ["ludwig", "arkadia"])
def test_the_other_games_get_a_report(game, tmp_path):
    plan = Plan(game, [2], "random", games=2, trials=1, max_trials=1, skill=("random", "random"))
    [table] = report(plan, Variant(), tmp_path, RunSettings())["tables"]
    assert sum(element["pairs"] for element in table["things"]) > 3
    assert {element["verdict"] for element in table["things"]} == {"unclear"}
    assert all(element["name"] in Page(tmp_path).text for element in table["things"])


def test_users_text_stays_text(tmp_path):
    names = dict(zip(["thief", "granary", "tower"], HOSTILE, strict=True))
    names["wizard"] = HOSTILE[2][:-1] + "\uffff"
    components = deck(**{card: {"name": name} for card, name in names.items()})
    plan = Plan("ascension", [2], games=4, max_trials=4)
    report(plan, Variant(HOSTILE[0], components), tmp_path / "report", RunSettings())
    compare(plan, [Variant(name) for name in HOSTILE], tmp_path / "compare", RunSettings())
    for page in Page(tmp_path / "report"), Page(tmp_path / "compare"):
        assert not page.tags & {"script", "img"}
        assert all(name in page.text for name in HOSTILE)


@pytest.mark.parametrize("same_deals", [True, False])
def test_variants_share_their_deals_unless_told_otherwise(same_deals, tmp_path):
    plan = Plan("ascension", [2], games=10)
    summary = compare(plan, [Variant("a"), Variant("b")], tmp_path, RunSettings(), same_deals)
    seeds = pq.read_table(tmp_path / "games.parquet")["seed"].to_pylist()
    assert len(seeds) == 20
    assert len(set(seeds)) == (10 if same_deals else 20)
    assert summary["findings"][0]["headline"].startswith("No difference")
