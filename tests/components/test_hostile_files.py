"""Input that is damaged, or made to cost much, gets a clear error."""

import json
import tomllib

import pytest

import crenel
from crenel.games import components_toml
from scripts import fuzz
from tests.components.designing import reading

DEEP = {
    "dotted key": "a." * 15000 + "a=1",
    "spaced key": "a . " * 15000 + "a=1",
    "quoted key": "\"a=,\".'#'." * 15000 + "a=1",
    "header": "[" + "a." * 15000 + "a]",
    "array header": "[[" + "a." * 15000 + "a]]",
    "inline key": "a={" + "a." * 15000 + "a=1}",
    "inline tables": "a=" + "{a=" * 15000,
    "arrays": "a=" + '["]",' * 15000,
    "after a string": 'b="""x""""\nc=\'\\\'\n' + "a." * 15000 + "a=1",
}


@pytest.mark.parametrize("kind", DEEP)
def test_deep_toml_never_reaches_the_parser(kind, monkeypatch):
    crenel.load("ascension"), reading("name,qty\nTower,1")
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(crenel.BadComponents, match="the limit is 16 parts in a key"):
        reading(DEEP[kind], name="deck.toml")


def test_many_tables_are_refused():
    with pytest.raises(crenel.BadComponents, match="limit of 20,000 tables and arrays"):
        reading("".join(f"[a{n}.a.a.a.a]\n" for n in range(5000)), name="deck.toml")


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_wording_and_comments_do_not_count(quotes):
    wording = "Wait" + "." * 30 + "[" * 30
    text = components_toml("ascension") + f"text = {quotes}{wording}{quotes} # {wording}\n"
    assert reading(text, name="deck.toml").components["cards"][-1]["text"] == wording


def test_components_with_countless_faults_are_refused_by_their_size():
    record = json.loads(crenel.Record.of(crenel.load("arkadia").new(1)).to_json())
    record["components"]["board"] = [1] * 1_000_000
    with pytest.raises(crenel.BadRecord, match="limit of 30,000 values"):
        crenel.Record.from_json(json.dumps(record))


def test_components_that_hold_themselves_are_refused():
    components = crenel.load("ascension").components
    components["cards"].append(components)
    with pytest.raises(crenel.BadComponents, match="limit of 30,000 values"):
        crenel.load("ascension", components=components)


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_damaged_input_is_read_or_refused(target):
    cases = {"workbook": 6, "notation": 500}.get(target, 60)
    outcomes = {fuzz.outcome_of(target, seed) for seed in range(cases)}
    assert "refused" in outcomes
    assert "read" in outcomes or target in ("workbook", "record")
