from dataclasses import replace

import pyarrow.parquet as pq
import pytest

import crenel
from crenel.lab.errors import Cancelled
from crenel.lab.reports.trials import Evidence
from crenel.lab.running.plan import Plan, Variant
from crenel.lab.running.runner import RunSettings
from crenel.lab.tuning.parameters import read_parameters, with_values
from crenel.lab.tuning.targets import read_targets
from crenel.lab.tuning.tuner import SearchSpace, tune
from tests.lab.kit import Page, copies, deck, few_cards, results, stats

PLAN = Plan("ascension", [2], games=40, trials=0)
START = Variant("start", deck(tower=copies(40), roof=copies(40)))
# Only a low castle makes games this short.
SEARCH = SearchSpace(["cards.roof.needs=1..4"], ["turns<=2"], candidates=12, games=8)


def test_tuning_finds_the_number_confirms_it_and_resumes(tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    tuning = tune(PLAN, START, SEARCH, whole, RunSettings())["tuning"]
    assert [each["values"]["cards.roof.needs"] for each in tuning["candidates"]] == [4, 1, 2, 3]
    assert tuning["targets"][0]["verdict"] == "met"
    winner = crenel.load("ascension", components=whole / "components.toml")
    assert winner.components == deck(tower=copies(40), roof=copies(40) | {"needs": 1})
    fresh = set(pq.read_table(whole / "games.parquet")["seed"].to_pylist())
    for stage in "search", "final":
        assert not fresh & {PLAN.series(winner, 0, stage).seed_for(n, "deal") for n in range(40)}

    told = []
    settings = RunSettings(progress=told.append)
    with pytest.raises(Cancelled):
        tune(PLAN, START, SEARCH, resumed, replace(settings, cancelled=lambda: told[-1].done > 50))
    tune(PLAN, START, SEARCH, resumed, settings)
    assert results(resumed) == results(whole)
    assert (told[-1].done, told[-1].fraction) == (told[-1].total, 1)


def test_a_candidate_that_makes_no_game_is_passed_over(tmp_path):
    search = SearchSpace(["cards.thief.strength=9..10"], ["cut_off<=50"], candidates=8, games=2)
    tuning = tune(PLAN, START, search, tmp_path, RunSettings())["tuning"]
    assert None in [each["shortfall"] for each in tuning["candidates"]]
    assert tuning["numbers"][0]["after"] == 9


def test_a_start_that_meets_the_targets_is_kept(tmp_path):
    search = SearchSpace(["hand_limit=1..30"], ["cut_off<=50"], candidates=13, games=2)
    summary = tune(PLAN, START, search, tmp_path, RunSettings())
    assert summary["findings"][0]["headline"].startswith("Nothing beat the starting point")
    assert summary["variant"]["options"]["hand_limit"] == 6


def test_a_target_is_met_or_missed_only_by_a_whole_interval():
    found = [Evidence(stats(crenel.load("ascension"), 40, trials=5), margin=3)]
    middle = found[0].stats.length()["median"]["value"]
    texts = ["turns=1..300", "turns >= 200", f"turns<={middle}", "seat_edge<=3", "worth>=3"]
    verdicts = [target.assessed(found)["verdict"] for target in read_targets(texts)]
    assert verdicts == ["met", "missed", "unclear", "unclear", "unclear"]


@pytest.mark.parametrize(
    ("game", "text", "places"),
    [
        (
            "ascension",
            "cards.Troll Raid.copies_*",
            [("cards", 8, f"copies_{n}p") for n in (2, 3, 4)],
        ),
        ("ludwig", "rooms.pantry.points", [("rooms", 2, "points")]),
        ("ludwig", "setups.2.hallways", [("setups", 1, "hallways")]),
        ("arkadia", "pools.3.cloth", [("pools", 2, "cloth")]),
    ],
)
def test_a_path_turns_just_its_numbers(game, text, places):
    loaded = crenel.load(game)
    expected = loaded.components
    for table, row, key in places:
        expected[table][row][key] = 7
    assert (
        with_values(loaded, read_parameters([f"{text}=1..9"], loaded), {text: 7}).components
        == expected
    )


def test_a_target_for_one_card_is_tuned_and_the_candidates_are_shown(tmp_path):
    start = Variant(
        "race", few_cards(roof=copies(14), blessing=copies(3) | {"strength": 1}).components
    )
    target = "worth.Blessing of the Architect >= 45"
    search = SearchSpace(["cards.blessing.strength=1..4:3"], [target], games=100)
    summary = tune(replace(PLAN, games=100, trials=100), start, search, tmp_path, RunSettings())
    [result] = summary["tuning"]["targets"]
    assert summary["tuning"]["numbers"][0]["after"] == 4
    assert result["target"] == "worth.Blessing of the Architect>=45"
    assert [(c["of"], c["verdict"]) for c in result["checks"]] == [
        ("Blessing of the Architect", "met")
    ]
    weak, strong = (each["worst"][0] for each in summary["tuning"]["candidates"])
    assert weak < 45 < strong
    assert "cards.blessing.strength=4" in summary["findings"][0]["details"][-2]
    assert "Each candidate’s settings" in Page(tmp_path).text


def test_a_card_does_not_meet_its_target_by_leaving_the_deck():
    game = crenel.load("ascension", components=deck(watchtower=copies(0)))
    found = [Evidence(stats(game, 4, trials=4), margin=3)]
    for target in read_targets(["worth.watchtower>=3", "took_effect.Watchtower>=50"], [game]):
        assert target.shortfall(found) > 0
        assert target.assessed(found)["verdict"] == "missed"


@pytest.mark.parametrize(
    ("targets", "tone", "words"),
    [
        (
            ["cut_off<=50", "seat_edge<=3"],
            "plain",
            "no target on fresh seeds: 1 is met, and 1 is too close",
        ),
        (
            ["turns>=200", "seat_edge<=3"],
            "warning",
            "misses 1 of 2 targets on fresh seeds, and 1 is too close",
        ),
    ],
)
def test_too_close_to_call_is_not_a_miss(targets, tone, words, tmp_path):
    search = SearchSpace(["hand_limit=6..7"], targets, games=2)
    finding = tune(PLAN, START, search, tmp_path, RunSettings())["findings"][0]
    assert finding["tone"] == tone
    assert words in finding["headline"]
